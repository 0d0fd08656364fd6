<!-- Words at a place in the data. With `pointing`, a hairline joins them to it. -->
<script lang="ts">
  import { getLayout, placeIn, type Datum } from '../chart';
  import { tenth } from '../geometry';
  import { travel } from '../motion.svelte';

  interface Props {
    x?: Datum;
    y?: Datum;
    /** From the place to the middle of the words' height, in panel units. */
    dx?: number;
    dy?: number;
    /** A line break starts a new line. */
    text: string;
    /** By default, the words run away from the place, or are centred on it. */
    anchor?: 'start' | 'middle' | 'end';
    role?: string;
    strong?: boolean;
    /** In panel units, and never below the usual 13. */
    size?: number;
    pointing?: boolean;
    /** Keeps the words clear over other marks. Turn it off on a tinted ground. */
    halo?: boolean;
  }
  let {
    x,
    y,
    dx = 0,
    dy = 0,
    text,
    anchor,
    role,
    strong,
    size,
    pointing,
    halo = true,
  }: Props = $props();

  const layout = getLayout();
  const place = travel(() => placeIn(layout(), x, y));
  const lines = $derived(text.split('\n'));
  const em = $derived(size ?? 13);
  const aligned = $derived(anchor ?? (dx > 0 ? 'start' : dx < 0 ? 'end' : 'middle'));
  const leader = $derived.by(() => {
    const beside = aligned !== 'middle';
    const endX = beside ? dx + (aligned === 'start' ? -3 : 3) : dx;
    const endY = beside ? dy : dy - Math.sign(dy) * (0.6 * em * lines.length + 1);
    return `M0,0L${endX},${endY}`;
  });
</script>

<g class={role} transform="translate({place.current.map(tenth).join()})">
  {#if pointing}<path class="thin" d={leader} />{/if}
  {#each lines as line, i (i)}
    <text
      class={{ strong, halo }}
      x={dx || undefined}
      y={(dy + em * (0.35 + 1.18 * (i - (lines.length - 1) / 2))).toFixed(1)}
      font-size={size}
      text-anchor={aligned}
    >
      {line}
    </text>
  {/each}
</g>

<!-- Words in a rounded box, around 0,0: a node of a diagram, a chip or, with a tail, a speech bubble. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { tenth } from '../geometry';
  import { travel } from '../motion.svelte';
  import { widthOf } from '../text';

  interface Props {
    /** A line break starts a new line. */
    text: string;
    /** By default, it fits its words. */
    width?: number;
    height?: number;
    /** Which part of it is at x = 0. */
    anchor?: 'start' | 'middle' | 'end';
    role?: string;
    /** A tint of its role, the role itself, or an outline alone. */
    look?: 'tint' | 'solid' | 'outline';
    dashed?: boolean;
    strong?: boolean;
    tail?: 'left' | 'right';
  }
  let {
    text,
    width,
    height,
    anchor = 'middle',
    role = 'ink',
    look = 'tint',
    dashed,
    strong,
    tail,
  }: Props = $props();

  const lines = $derived(text.split('\n'));
  const fitted = travel(() => width ?? 20 + max(lines, widthOf)! * (strong ? 1.08 : 1));
  const across = $derived(tenth(fitted.current));
  const tall = $derived(height ?? 11 + 15.5 * lines.length);
  const left = $derived(-across * { start: 0, middle: 0.5, end: 1 }[anchor]);

  const outline = $derived.by(() => {
    const r = Math.min(tail ? 12 : 7, tall / 2, across / 2);
    const [x0, x1, y0, y1] = [left, left + across, -tall / 2, tall / 2];
    const arc = (x: number, y: number): string => `A${r},${r} 0 0 1 ${x},${y}`;
    const lowRight = tail === 'right' ? `q0,${r - 3} 5,${r}H${x1 - r}` : arc(x1 - r, y1);
    const lowLeft = tail === 'left' ? `H${x0 - 5}q5,-3 5,${-r}` : arc(x0, y1 - r);
    return `M${x0 + r},${y0}H${x1 - r}${arc(x1, y0 + r)}V${y1 - r}${lowRight}H${x0 + r}${lowLeft}V${y0 + r}${arc(x0 + r, y0)}z`;
  });
</script>

<g class={role}>
  <path class="blank" d={outline} />
  <path
    class={{ dashed }}
    fill-opacity={{ tint: 0.13, solid: 1, outline: 0 }[look]}
    stroke={look === 'outline' ? 'currentColor' : undefined}
    stroke-width="1.3"
    d={outline}
  />
  <g class={{ blank: look === 'solid', strong }} text-anchor="middle">
    {#each lines as line, i (i)}
      <text x={left + across / 2} y={4.5 + 15.5 * (i - (lines.length - 1) / 2)}>{line}</text>
    {/each}
  </g>
</g>

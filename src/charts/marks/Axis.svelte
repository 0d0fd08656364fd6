<script lang="ts">
  import { getLayout, type Datum } from '../chart';
  import { plain, type Format } from '../format';
  import { tenth } from '../geometry';
  import { travel } from '../motion.svelte';

  interface Props {
    side: 'bottom' | 'left';
    ticks?: Datum[];
    format?: Format;
    /** Draws a faint rule from each tick across the chart, or across to this coordinate. */
    grid?: boolean | number;
    label?: string;
    /** Outside a Chart: the scale, and the y of a bottom axis or the x of a left one. */
    scale?: (value: number) => number;
    at?: number;
  }
  let { side, ticks, format = plain, grid, label, scale, at }: Props = $props();

  const layout = getLayout();
  const { x, y, box } = $derived(layout());
  const flat = $derived(side === 'bottom');
  const own = $derived(flat ? x : y);
  const edge = $derived(at ?? (flat ? box.y + box.height : box.x));
  const across = $derived(grid === true ? (flat ? box.y : box.x + box.width) : grid || edge);

  const marks = travel(() =>
    (ticks ?? own.ticks()).map((key) => ({
      key,
      text: typeof key === 'string' ? key : format(key),
      place: scale ? scale(Number(key)) : own(key),
    })),
  );
  const places = $derived(marks.current.map(({ place }) => tenth(place)));
  const middle = $derived.by(() => {
    if (scale) return (Math.min(...places) + Math.max(...places)) / 2;
    return flat ? box.x + box.width / 2 : box.y + box.height / 2;
  });
  const rules = $derived(
    places.map((place) =>
      flat ? `M${place},${edge + 4}V${across}` : `M${edge - 4},${place}H${across}`,
    ),
  );
</script>

<g class="muted" aria-hidden="true">
  <path class="rule" d={rules.join('')} />
  {#each marks.current as { text }, i (i)}
    {#if flat}
      <text x={places[i]} y={edge + 17} text-anchor="middle">{text}</text>
    {:else}
      <text x={edge - 7} y={places[i] + 4} text-anchor="end">{text}</text>
    {/if}
  {/each}
  {#if label && flat}
    <text x={middle} y={edge + 34} text-anchor="middle">{label}</text>
  {:else if label}
    <text transform="translate(12,{middle}) rotate(-90)" text-anchor="middle">{label}</text>
  {/if}
</g>

<!-- One quantity for every item, in a row for each policy, with one item picked out. -->
<script lang="ts">
  import { max } from 'd3-array';
  import type { Format } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';

  interface Props {
    rows: { label: string; role: string; values: number[]; short: boolean[] }[];
    /** The items from left to right. */
    order: number[];
    /** Counted from 1. */
    place: number;
    format: Format;
  }
  let { rows, order, place, format }: Props = $props();

  const [TOP, PITCH, TALLEST] = [20, 62, 35];
  const pitch = $derived(340 / order.length);
  const width = $derived(tenth(Math.min(pitch * 0.8, 60)));
  const unit = $derived(TALLEST / max(rows, ({ values }) => max(values))!);

  /** An item with nothing keeps a sliver, so that it is seen to have nothing. */
  const bars = ({ values, short }: Props['rows'][number], orange: boolean): string =>
    order
      .map((item, k) =>
        short[item] === orange
          ? `M${tenth((k + 0.5) * pitch - width / 2)},1h${width}V${-tenth(values[item] * unit)}h${-width}z`
          : '',
      )
      .join('');
</script>

<rect
  class="grab"
  fill-opacity="0.12"
  x={tenth((place - 1) * pitch)}
  y={TOP}
  width={tenth(pitch)}
  height={4 * PITCH + 2}
/>
{#each rows as row, p (p)}
  <g transform="translate(0,{TOP + (p + 1) * PITCH - 3})">
    <path class={row.role} d={bars(row, false)} />
    <path class="harm" fill-opacity="0.35" stroke="currentColor" d={bars(row, true)} />
    <text class={[row.role, 'halo']} y={-TALLEST - 5}>{row.label}</text>
    <text class="strong halo" x="340" y={-TALLEST - 5} text-anchor="end">
      {format(row.values[order[place - 1]])}
    </text>
  </g>
{/each}

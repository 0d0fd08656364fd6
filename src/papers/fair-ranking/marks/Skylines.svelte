<!-- One quantity for every item, in a row for each policy, with one item picked out. Fills a chart of the items' places. -->
<script lang="ts">
  import { max } from 'd3-array';
  import { getLayout } from '../../../charts/chart';
  import Chart from '../../../charts/Chart.svelte';
  import type { Format } from '../../../charts/format';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';

  interface Props {
    rows: { label: string; role: string; values: number[]; short: boolean[] }[];
    /** The items from left to right. */
    order: number[];
    /** Counted from 1. */
    place: number;
    format: Format;
  }
  let { rows, order, place, format }: Props = $props();

  const CAPTION = 22;
  const layout = getLayout();
  const { box } = $derived(layout());
  const pitch = $derived(box.height / rows.length);
  const places = $derived([0.5, order.length + 0.5]);
  const most = $derived(max(rows, ({ values }) => max(values))!);
</script>

<Band x={[place - 0.5, place + 0.5]} role="grab" />
{#each rows as { label, role, values, short }, p (p)}
  <Chart x={places} y={[0, most]} top={p * pitch + CAPTION} bottom={(rows.length - 1 - p) * pitch}>
    <Rule y={0} role="faint" />
    <Bars
      data={order}
      x={(_, k) => k + 1}
      y={(item) => values[item]}
      role={(item) => (short[item] ? 'harm hollow' : role)}
      thickness={Math.min((0.8 * box.width) / order.length, 60)}
    />
    <Label dy={-9} anchor="start" {role} text={label} />
    <Label x={places[1]} dy={-9} anchor="end" strong text={format(values[order[place - 1]])} />
  </Chart>
{/each}

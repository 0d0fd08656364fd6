<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { amount, percent, whole } from '../../../charts/format';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Show from '../../../charts/Show.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { shortened } from '../../../charts/text';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import TableInput from '../../../table/TableInput.svelte';
  import type { Table } from '../../../teach/sharing';
  import { EXAMPLES, MAX_ITEMS } from '../table/market-table';
  import Skylines from '../marks/Skylines.svelte';
  import { utility } from '../model/welfare';
  import type definition from './your-market.figure';
  import Reader from '../table/your-market.reader?worker';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { names, order, place, policies } = $derived(scene);

  const n = $derived(names.length);

  const role = (policy: unknown): string => (policy === scene.nash ? 'method' : 'baseline');
  const picked = $derived(shortened(names[order[place - 1]], 28));

  function example(): Table {
    const { names, rows } = EXAMPLES.town();
    return {
      columns: ['Shopper', ...names],
      rows: rows.map((row, u) => [`Shopper ${u + 1}`, ...row]),
    };
  }
</script>

<Show part="table">
  <TableInput
    {figure}
    {example}
    spawn={() => new Reader()}
    onread={(table) => figure.set({ table, item: table.names.length })}
    shape="Yours needs a row per user and a column per item, or a row per rating, with relevances of 0 or more: up to 2,000 users and 100 items."
    extras={{ 'Price deck': () => ({ columns: ['Share', ...names], rows: scene.deck }) }}
  />
</Show>
<div class="panels">
  <Show part="exposure">
    <Panel
      height={320}
      title="Share of exposure: {picked}"
      label="Four rows of bars, one for each policy, showing how much of the exposure each item gets."
    >
      <Chart x={[0.5, n + 0.5]} top={20} bottom={54}>
        <Skylines
          {order}
          {place}
          format={percent(1)}
          rows={policies.map((policy, p) => ({
            ...policy,
            label: policy.name + (p === 1 && scene.missed ? ' (targets not met)' : ''),
            role: role(policy),
            values: policy.share,
          }))}
        />
        <Label y={0} dy={46} anchor="start" role="muted" text="most relevant" />
        <Label x={n + 0.5} y={0} dy={46} anchor="end" role="muted" text="least relevant" />
        <Grab
          {...figure.bind('item')}
          max={n}
          value={place}
          y={0}
          dy={20}
          hint="drag"
          hintSide={place > n / 2 ? 'left' : 'right'}
        />
      </Chart>
    </Panel>
  </Show>
  <Show part="impact">
    <Panel
      height={280}
      title="Impact: {picked}"
      label="The same four rows, showing each item’s impact. Items that a shuffle would serve better are marked."
    >
      <Chart x={[0.5, n + 0.5]} top={20} bottom={24}>
        <Skylines
          {order}
          {place}
          format={amount}
          rows={policies.map((policy) => ({
            ...policy,
            label: `${policy.name}, U = ${amount(utility(policy.impact))}`,
            role: role(policy),
            values: policy.impact,
          }))}
        />
      </Chart>
      <Legend
        y={270}
        items={[
          { name: 'less impact than under a shuffle', role: 'harm', shape: 'square', hollow: true },
        ]}
      />
      {#snippet controls()}
        <Slider
          {...figure.bind('places')}
          max={n}
          value={Math.min(values.places, n)}
          format={(places) => (places < n ? whole(places) : 'all')}
          onchange={(places) => figure.set({ places: places < n ? places : MAX_ITEMS })}
        />
      {/snippet}
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { amount, percent, whole } from '../../../charts/format';
  import Handle from '../../../charts/controls/Handle.svelte';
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

  const RAIL = 290;
  const n = $derived(names.length);
  const x = $derived(scaleLinear([0.5, n + 0.5], [0, 340]));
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

<TableInput
  {figure}
  {example}
  spawn={() => new Reader()}
  onread={(table) => figure.set({ table, item: table.names.length })}
  shape="Yours needs a row per user and a column per item, or a row per rating, with relevances of 0 or more: up to 2,000 users and 100 items."
  extras={{ 'Price deck': () => ({ columns: ['Share', ...names], rows: scene.deck }) }}
/>
<div class="panels">
  <Panel
    height={326}
    title="Share of exposure: {picked}"
    label="Four rows of bars, one for each policy, showing how much of the exposure each item gets."
  >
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
    <path class="rule" stroke-width="4" d="M0,{RAIL}H340" />
    <text class="muted" y={RAIL + 32}>most relevant</text>
    <text class="muted" x="340" y={RAIL + 32} text-anchor="end">least relevant</text>
    <Handle
      {...figure.bind('item')}
      max={n}
      value={place}
      x={x(place)}
      y={RAIL}
      valueAt={(point) => x.invert(point.x)}
      track={{ x: 0, y: 24, width: 340, height: RAIL }}
      hint="drag"
      hintSide={place > n / 2 ? 'left' : 'right'}
    />
  </Panel>

  <Panel
    height={294}
    title="Impact: {picked}"
    label="The same four rows, showing each item’s impact. Items that a shuffle would serve better are marked."
  >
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
    <rect
      class="harm"
      fill-opacity="0.35"
      stroke="currentColor"
      x="1"
      y="279"
      width="11"
      height="11"
    />
    <text class="harm" x="18" y="289">less impact than under a shuffle</text>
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
</div>

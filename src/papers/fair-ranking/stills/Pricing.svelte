<!-- One shopper's list, worked out from the town's fair prices. -->
<script lang="ts">
  import { greatest } from 'd3-array';
  import { fixed } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import { evenPrices } from '../model/baselines';
  import { listFor } from '../model/ranking';
  import { answer } from '../model/serving';
  import Shopfront from '../marks/Shopfront.svelte';
  import { solve } from '../model/solver';
  import { shopX } from '../marks/Street.svelte';
  import { PLACES, SHOPS, TOWN, town } from '../model/town';
  import { scaled, utility } from '../model/welfare';

  const market = town(TOWN);
  const solution = solve(market);
  const prices = scaled(solution.prices, utility(solution.impact));
  const lifts = (row: number[]): number =>
    answer(row, prices, PLACES).filter(({ lifted }) => lifted).length;
  const relevance = greatest(market.relevance, lifts)!;
  const ROWS = [
    {
      title: 'One shopper’s relevances',
      y: 64,
      prices: evenPrices(SHOPS.length),
      role: 'baseline',
    },
    { title: 'give new scores, and a new top three', y: 196, prices, role: 'method' },
  ].map((row) => ({ ...row, list: listFor(relevance, row.prices, market.attention) }));
  const [before, after] = ROWS.map(({ list }) => list.map((shop) => SHOPS[shop]).join(', '));
</script>

<Panel
  height={252}
  label="By relevance, one shopper’s list is {before}. Multiplied by the prices, it becomes {after}."
>
  {#each SHOPS as name, shop (name)}<Shopfront {shop} x={shopX(shop)} y={1} />{/each}
  {#each ROWS as { title, y, prices, role, list } (title)}
    <text class="strong" {y}>{title}</text>
    {#each relevance as r, shop (shop)}
      {const place = list.indexOf(shop)}
      <g class={place < 0 ? 'muted' : role} transform="translate({shopX(shop)},{y + 8})">
        <rect class={place < 0 ? 'wash' : role} x="-19" width="38" height="26" rx="4" />
        <text class={{ 'blank strong': place >= 0 }} y="17.5" text-anchor="middle">
          {fixed(2)(r * prices[shop])}
        </text>
        {#if place >= 0}<text y="42" text-anchor="middle">{['1st', '2nd', '3rd'][place]}</text>{/if}
      </g>
    {/each}
  {/each}
  <text class="strong" y="138">times the prices, which everyone shares,</text>
  <rect class="thin method" x="1" y="146" width="338" height="26" rx="4" />
  {#each prices as price, shop (shop)}
    <text class="method strong" x={shopX(shop)} y="163.5" text-anchor="middle">
      ×{fixed(1)(price)}
    </text>
  {/each}
</Panel>

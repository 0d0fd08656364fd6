<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed, percent, plain } from '../../../charts/format';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { significant } from '../../../math/scalar';
  import Frontier from '../marks/Frontier.svelte';
  import Lists from '../marks/Lists.svelte';
  import PriceTags from '../marks/PriceTags.svelte';
  import { DAYS, shopX } from '../marks/street';
  import Street from '../marks/Street.svelte';
  import { discounted } from '../model/ranking';
  import { SHOPS } from '../model/town';
  import { scaled } from '../model/welfare';
  import type definition from './exposure-trade-off.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const byShop = scaleBand().domain(SHOPS);
  const weights = $derived(
    discounted(scene.lists[0].length).map((weight) => plain(significant(weight, 2))),
  );
  const street = $derived(figure.shows('prices') ? 112 : 92);
  const rows = $derived([
    {
      title: 'Share of the exposure',
      data: scene.exposure,
      most: 0.16,
      format: percent(),
      top: 0,
      bottom: 166,
    },
    { title: 'Visits a day', data: scene.impact, most: 6, format: fixed(1), top: 124, bottom: 46 },
  ]);
</script>

<div class="panels">
  <Show part="street">
    <Panel
      height={320}
      label="Shoppers’ lists, above a street of eight shops with queues at their doors. As fairness rises, small shops climb the lists and their queues fill."
    >
      <Show part="lists">
        <Chart top={2}><Lists lists={scene.lists} places={weights} /></Chart>
      </Show>
      <Show part="prices"><PriceTags y={street - 14} prices={scene.prices} /></Show>
      <Show part="product">
        <g class="halo" text-anchor="middle">
          <text class={['strong', scene.welfare ? 'method' : 'harm']} x="170" y="25" font-size="20">
            welfare: {fixed(2)(scene.welfare)}
          </text>
          <text class="muted" x="170" y="50.5">
            multiply the daily visits, then take the eighth root
          </text>
          {#each scene.impact as visits, shop (shop)}
            <text class={['strong', visits ? 'ink' : 'harm']} x={shopX(shop)} y="80.5">
              {visits ? fixed(1)(visits) : '0'}
            </text>
            {#if shop}<text class="muted" x={shopX(shop - 0.5)} y="80.5">×</text>{/if}
          {/each}
        </g>
      </Show>
      <Street
        y={street}
        depth={226 - street}
        visits={scaled(scene.impact, DAYS)}
        due={figure.shows('shuffle') ? scaled(scene.shuffled, DAYS) : undefined}
      />
      <text class="muted halo" x="338" y="260.5" text-anchor="end">
        queues: four days of visits
      </text>
      {#if figure.shows('shuffle') && scene.short.includes(true)}
        <Chart left={124}>
          <Legend
            y={237}
            items={[
              {
                name: 'would come if lists were shuffled',
                role: 'harm',
                shape: 'person',
                r: 5,
                hollow: true,
              },
            ]}
          />
        </Chart>
      {/if}
      <Show part="blend">
        <Chart left={22} right={22} bottom={32}>
          <Rule y={0} role="faint" width={4} />
          <Label y={0} dx={-20} dy={23} anchor="start" role="muted" text="favourites" />
          <Label x={0.5} y={0} dy={23} strong text="β = {fixed(2)(figure.values.beta)}" />
          <Label
            x={1}
            y={0}
            dx={20}
            dy={23}
            anchor="end"
            strong
            role="method"
            text="fair to shops"
          />
          <Grab {...figure.bind('beta')} y={0} />
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="frontier">
    <Panel
      height={320}
      label="A curve of welfare against total visits. It climbs steeply at first, so a small loss of visits buys most of the welfare."
    >
      <Frontier {figure} />
    </Panel>
  </Show>
  <Show part="exposure">
    <Panel height={280} label="Each shop’s share of the exposure, above its visits.">
      {#each rows as { title, data, most, format, top, bottom } (title)}
        <text class="strong halo" x="2" y={top + 14.5}>{title}</text>
        <Chart x={byShop} y={[0, Math.max(most, ...data)]} top={top + 38} {bottom}>
          <Bars
            {data}
            x={(_, shop) => SHOPS[shop]}
            y={(value) => value}
            thickness={26}
            role={(_, shop) => (shop ? 'baseline' : 'method')}
            label={(value) => format(value)}
          />
        </Chart>
      {/each}
      <Street y={237} depth={0} visits={scene.impact} queues={false} />
      {#snippet controls()}
        <Slider {...figure.bind('appeal')} />
        <Show part="places"><Slider {...figure.bind('places')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { fixed, percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './exposure-trade-off.figure';
  import Frontier from '../marks/Frontier.svelte';
  import Lists from '../marks/Lists.svelte';
  import Missing from '../marks/Missing.svelte';
  import Sign from '../marks/Sign.svelte';
  import Street, { shopX } from '../marks/Street.svelte';
  import { scaled } from '../model/welfare';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const DAYS = 4;
  const RAIL = 350;
  const x = scaleLinear([0, 1], [22, 318]);
  const barHeight = $derived(scaleLinear([0, Math.max(0.4, ...scene.exposure)], [0, 46]));
</script>

<div class="panels">
  <Panel
    height={382}
    title="What each shopper is shown"
    label="Twelve shoppers’ top-three lists, above a street of eight shops with queues at their doors. As fairness rises, small shops climb the lists and their queues fill."
  >
    <Lists y={20} lists={scene.lists} />
    <text y="127">
      <tspan class="strong">Each shop’s price</tspan><tspan class="muted" dx="5">
        multiplies its score in every list
      </tspan>
    </text>
    {#each scene.prices as price, shop (shop)}
      <text
        class={price > 1.05 ? 'method strong' : 'muted'}
        x={shopX(shop)}
        y="145"
        text-anchor="middle"
      >
        ×{fixed(price < 9.95 ? 1 : 0)(price)}
      </text>
    {/each}
    <Street
      y={151}
      depth={136}
      visits={scaled(scene.impact, DAYS)}
      due={scaled(scene.shuffled, DAYS)}
    />
    <text class="muted" x="340" y="300" text-anchor="end">queues: four days of visits</text>
    {#if scene.short.includes(true)}<Missing
        y={282}
        text="would come if lists were shuffled"
      />{/if}
    <path class="rule" stroke-width="6" stroke-linecap="round" d="M{x(0)},{RAIL}H{x(1)}" />
    <path
      class="thin method"
      stroke-width="6"
      stroke-linecap="round"
      d="M{x(0)},{RAIL}H{tenth(x(values.beta))}"
    />
    <text class="muted" y={RAIL + 27}>best for shoppers</text>
    <text class="strong" x="180" y={RAIL + 27} text-anchor="middle">
      β = {fixed(2)(values.beta)}
    </text>
    <text class="method strong" x="340" y={RAIL + 27} text-anchor="end">fair to shops</text>
    <Handle
      {...figure.bind('beta')}
      x={x(values.beta)}
      y={RAIL}
      valueAt={(point) => x.invert(point.x)}
      track={{ x: 0, y: RAIL - 22, width: 340, height: 44 }}
      hint="drag"
      hintSide="right"
    />
  </Panel>

  <Panel
    height={356}
    title="The trade-off, as shares of the best possible"
    label="A curve of the shops’ welfare against the shoppers’ visits. It climbs steeply at first, so a small loss of visits buys most of the welfare. Below, each shop’s share of the exposure."
  >
    <Frontier {figure} />
    <text class="strong" y="266">Each shop’s share of the exposure</text>
    {#each scene.exposure as share, shop (shop)}
      {const height = $derived(tenth(barHeight(share)))}
      <rect class="faint" x={shopX(shop) - 13} y={335 - height} width="26" {height} />
      <text class="muted" x={shopX(shop)} y={331 - height} text-anchor="middle">
        {percent()(share)}
      </text>
      <Sign {shop} x={shopX(shop)} y={347} role={scene.short[shop] ? 'harm' : 'ink'} />
    {/each}
    {#snippet controls()}
      <Slider {...figure.bind('appeal')} />
      <Slider {...figure.bind('places')} />
    {/snippet}
  </Panel>
</div>

<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent, whole } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Heaps from '../marks/Heaps.svelte';
  import Shopper from '../marks/Shopper.svelte';
  import Shoppers from '../marks/Shoppers.svelte';
  import { shopX } from '../marks/street';
  import Street from '../marks/Street.svelte';
  import type definition from './growing-town.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);

  const STREET = 254;
</script>

<div class="panels">
  <Show part="alone">
    <Panel height={320} label="One shopper, and how often she is shown each of eight shops.">
      <At x={170} y={56} scale={0.9}><Shopper newcomer={false} glad /></At>
      {#each scene.exposure as share, shop (shop)}
        <Arrow
          from={{ x: 170 + (shopX(shop) - 170) / 4, y: 114 }}
          via={[{ x: shopX(shop), y: 138 }]}
          to={{ x: shopX(shop), y: STREET - 80 }}
          role="method"
          weight="thin"
          curved
        />
        <Label x={shopX(shop)} y={STREET + 56} role="method" text={percent(1)(share)} />
      {/each}
      <Street y={STREET} depth={0} houses queues={false} visits={scene.exposure} />
    </Panel>
  </Show>
  <Show part="heaps">
    <Panel
      height={280}
      title="{whole(scene.shoppers)} {scene.shoppers > 1 ? 'shoppers' : 'shopper'}"
      label="Two heaps of squares on one scale, for the numbers in the tables and in the deck."
    >
      <Shoppers y={21} height={56} count={scene.shoppers} />
      <Chart top={82}><Heaps tableSize={scene.tableSize} deckSize={scene.deckSize} /></Chart>
      <Show part="score">
        <Label
          x={338}
          y={9.5}
          anchor="end"
          role="method"
          text="deck keeps {percent(1)(scene.kept)} of the welfare"
        />
      </Show>
      {#snippet controls()}
        <Show part="size"><Slider {...figure.bind('shoppers')} /></Show>
        <Show part="places"><Slider {...figure.bind('places')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>

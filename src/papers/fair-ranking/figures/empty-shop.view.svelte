<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { whole } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Deck from '../marks/Deck.svelte';
  import Finding from '../marks/Finding.svelte';
  import Phone from '../marks/Phone.svelte';
  import PriceTags from '../marks/PriceTags.svelte';
  import Scores from '../marks/Scores.svelte';
  import Shopper from '../marks/Shopper.svelte';
  import Shoppers from '../marks/Shoppers.svelte';
  import { shopX } from '../marks/street';
  import Street from '../marks/Street.svelte';
  import type definition from './empty-shop.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** The first picture has only the shopper, her phone and the shops, so it draws them large. */
  const close = $derived(!figure.shows('queues'));
  const stacks = $derived(values.fair && !values.cards && Boolean(figure.shows('size')));
  const crowd = $derived(`${whole(values.shoppers)} shoppers`);
  const STREET = 168;
  const BESIDE_PHONE = { left: 148, bottom: 150 };
</script>

{#snippet deck(x: number, y: number)}
  <At {x} {y}>
    <Deck cards={scene.deck} spread={116} fan={26} />
    <Label
      x={58}
      y={-42}
      strong
      role="method"
      text="{scene.deck.length} cards of {scene.prices.length} prices"
    />
    <Label x={58} y={54} role="muted" text="for {crowd}" />
  </At>
{/snippet}

{#snippet switches()}
  <Show part="switch"><Switch {...figure.bind('fair')} /></Show>
  <Show part="size"><Slider {...figure.bind('shoppers')} /></Show>
{/snippet}

<div class="panels">
  <Show part="town">
    <Panel
      height={close ? 320 : 280}
      controls={close ? undefined : switches}
      label="A phone that suggests three shops, above a street of eight shops with queues at their doors."
    >
      <At x={close ? 240 : 58} y={close ? 4 : 1} scale={close ? 1.22 : 1}>
        <Phone list={scene.list} height={close ? 180 : 128} />
      </At>
      <At x={close ? 92 : 131} y={close ? 118 : 113} scale={close ? 1.1 : 0.27}>
        <Shopper newcomer={values.newcomer} glad={scene.list.length > 0} />
      </At>
      <Street
        y={close ? 274 : STREET}
        depth={66}
        abreast={3}
        houses
        queues={!close}
        visits={scene.visits}
      />
      {#if close && scene.list.length}
        {const door = $derived(shopX(scene.list[0].shop))}
        <Arrow
          from={{ x: 92, y: 190 }}
          via={[
            { x: 92, y: 210 },
            { x: door, y: 210 },
          ]}
          to={{ x: door, y: 237 }}
          role="safe"
          weight="line"
          curved
          dashed
        />
      {/if}
      <Show part="queues">
        {#if !scene.visits.at(-1)}
          <Label x={322} y={STREET + 46} dy={30} anchor="middle" pointing text="" role="harm" />
          <Label x={338} y={STREET + 84} anchor="end" strong role="harm" text="locksmith: nobody" />
        {/if}
        {#if values.fair && values.cards}<PriceTags y={STREET - 12} prices={scene.prices} />{/if}
      </Show>
      <Show part="shoppers">
        <Label x={244} y={11} strong text={stacks ? `${whole(scene.lists)} stored lists` : crowd} />
        <Chart {...BESIDE_PHONE} top={28}>
          <Shoppers
            count={values.shoppers}
            {stacks}
            chosen={values.newcomer ? undefined : values.shopper}
            onchoose={(shopper) => figure.set({ shopper, newcomer: false })}
          />
        </Chart>
      </Show>
      <Show part="scores">
        <Chart {...BESIDE_PHONE}>
          <Scores liking={scene.liking} scores={scene.scores} list={scene.list} />
        </Chart>
      </Show>
      <Show part="deck">{@render deck(186, 60)}</Show>
    </Panel>
  </Show>
  <Show part="working">
    <Panel
      height={280}
      label="The deck of price cards, and this shopper’s liking for each shop before and after multiplying by one card."
    >
      {@render deck(112, 54)}
      <Chart top={130}>
        <Scores liking={scene.liking} scores={scene.scores} list={scene.list} />
      </Chart>
      {#snippet controls()}
        <Switch {...figure.bind('cards')} />
        <Switch {...figure.bind('newcomer')} />
      {/snippet}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="As reported, the deck is one square where the stored lists are up to 2,596."
    >
      <Finding />
    </Panel>
  </Show>
</div>

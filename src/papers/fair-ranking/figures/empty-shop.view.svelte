<script lang="ts">
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed, whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Deck from '../marks/Deck.svelte';
  import Finding from '../marks/Finding.svelte';
  import Locksmith from '../marks/Locksmith.svelte';
  import Mountain from '../marks/Mountain.svelte';
  import Phone from '../marks/Phone.svelte';
  import PriceTags from '../marks/PriceTags.svelte';
  import Queues from '../marks/Queues.svelte';
  import Scores from '../marks/Scores.svelte';
  import Shopper from '../marks/Shopper.svelte';
  import Shops from '../marks/Shops.svelte';
  import { FRONT, shopX } from '../marks/street';
  import { SHOPPERS } from '../model/town';
  import type definition from './empty-shop.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const has = (...parts: string[]): boolean => parts.some((part) => figure.shows(part));

  const [AWNINGS, MOST_STACKS] = [82, 2000];
  const GROUND = AWNINGS + FRONT;
  const controlled = $derived(has('switch', 'size'));
  const height = $derived(controlled ? 280 : 320);
  /** The first picture has only the shopper, her phone and the shops, so it draws them large. */
  const close = $derived(!controlled && !has('queues', 'scores'));
  const stacks = $derived(values.fair && !values.cards && has('size'));
  const queues = $derived(has('queues'));
  const phone = $derived(has('phone'));
  const deserted = $derived(scene.visits.map((count) => queues && !count));
  const lonely = $derived(deserted.at(-1));
  /** From 0 in our town to 1 at a million, rising fastest at first. */
  const growth = $derived(
    (Math.log(values.shoppers / SHOPPERS) / Math.log(1e6 / SHOPPERS)) ** 0.35,
  );
  /** The shopper steps aside for the café’s queue. */
  const aside = $derived(queues && !stacks ? 44 : 0);
</script>

{#snippet deck(x: number, y: number)}
  <g transform="translate({x},{y})" text-anchor="middle">
    <text class="method strong" y="-46">
      {scene.deck.length} cards of {scene.prices.length} prices
    </text>
    <g transform="translate(-40)scale(1.1)"><Deck cards={scene.deck} spread={72} fan={26} /></g>
    <text y="68">for {whole(values.shoppers)} shoppers</text>
  </g>
{/snippet}

{#snippet switches()}
  <Show part="switch"><Switch {...figure.bind('fair')} /></Show>
  <Show part="size"><Slider {...figure.bind('shoppers')} /></Show>
{/snippet}

<div class="panels">
  <Show part="town">
    <Panel
      {height}
      controls={controlled ? switches : undefined}
      label="A street of eight shops, the queues at their doors, and a phone that suggests three of them."
    >
      <g data-theme="light" class="ink">
        <rect fill="#f4e7cd" width="340" {height} rx="10" />
        <path
          fill={lonely ? '#d5dde4' : '#cdebf8'}
          d="M0 {GROUND}V10Q0 0 10 0h320q10 0 10 10V{GROUND}z"
        />
        <path
          fill="#fff"
          d="M34 30a7 7 0 0 1 4-13a11 11 0 0 1 20-3a9 9 0 0 1 14 16zM214 22a6 6 0 0 1 4-10a9 9 0 0 1 17-2a7 7 0 0 1 11 12z"
        />
        {#if !lonely}<circle fill="#ffd95e" cx="318" cy="17" r="12" />{/if}
        <g transform="translate(0,{AWNINGS})"><Shops houses neglected={deserted} /></g>
        {#if values.fair && values.cards}<PriceTags y={AWNINGS - 12} prices={scene.prices} />{/if}
        {#if close && scene.list.length}
          {const door = $derived(shopX(scene.list[0].shop) + 12)}
          <path class="line" stroke-dasharray="1 6" d="M66 178Q{door} 166 {door} 134" />
          <path d="M{door} 127l6 10h-12z" />
        {/if}
        <Show part="queues">
          {#if !stacks}
            <path
              fill={lonely ? '#cfcabf' : '#ffe08a'}
              d="M325 {GROUND + 3}h11l2 {height - GROUND - 12}H{phone ? 240 : 196}z"
            />
            <At x={phone ? 292 : 268} y={height} scale={phone ? 0.95 : 1.28}>
              <Locksmith glad={!lonely} />
            </At>
          {/if}
          <g transform="translate(0,{GROUND})">
            <Queues visits={scene.visits} depth={height - GROUND - 20} />
          </g>
          {#if !phone}
            <text x="44" y="288">
              café: <tspan class="strong">{fixed(1)(scene.visits[0])}</tspan>
            </text>
            <g class={['strong', { harm: lonely }]} text-anchor="end">
              <text x="216" y="230">locksmith:</text>
              <text x="216" y="256" font-size="22">
                {lonely ? 'nobody' : fixed(1)(scene.visits.at(-1)!)}
              </text>
            </g>
          {/if}
        </Show>
        {#if stacks}
          {const width = $derived(296 + 34 * growth)}
          <g transform="translate({phone ? 336 - width / 2 : 170},254)">
            <Mountain
              count={Math.min(values.shoppers, MOST_STACKS)}
              {width}
              height={200 + 52 * growth}
            />
          </g>
          <text class="strong" x={phone ? 334 : 170} y="272" text-anchor={phone ? 'end' : 'middle'}>
            {phone ? '' : `${whole(values.shoppers)} stacks: `}{whole(scene.lists)} lists
          </text>
        {/if}
        <Show part="scores">
          <Scores
            y={GROUND + 5}
            depth={74}
            keyY={250}
            liking={scene.liking}
            scores={scene.scores}
            list={scene.list}
          />
        </Show>
        <Show part="deck">{@render deck(264, 192)}</Show>
        <Show part="phone">
          <At x={close ? 92 : 40 + aside} y={height - (close ? 78 : 42)} scale={close ? 1.3 : 0.7}>
            <Shopper newcomer={values.newcomer} glad={scene.list.length > 0} />
          </At>
          <At x={close ? 242 : 132 + aside} y={height} scale={close ? 1.45 : 1}>
            <Phone list={scene.list} />
          </At>
        </Show>
      </g>
    </Panel>
  </Show>
  <Show part="working">
    <Panel
      height={280}
      label="The deck of price cards, and this shopper’s liking for each shop before and after multiplying by one card."
    >
      <g transform="translate(0,24)"><Shops /></g>
      {#if values.fair}<PriceTags y={19} prices={scene.prices} />{/if}
      <Scores
        y={69}
        depth={58}
        keyY={190}
        liking={scene.liking}
        scores={scene.scores}
        list={scene.list}
      />
      {@render deck(104, 206)}
      {#snippet controls()}
        <Switch {...figure.bind('cards')} />
        <Switch {...figure.bind('newcomer')} />
        <Show part="shoppers"><Slider {...figure.bind('shopper')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="As reported, the deck is one block where the stored lists are a mountain of up to 2,596."
    >
      <Finding />
    </Panel>
  </Show>
</div>

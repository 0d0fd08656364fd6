<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import { linkVertical } from 'd3-shape';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import Deck from '../marks/Deck.svelte';
  import Heaps from '../marks/Heaps.svelte';
  import Lists from '../marks/Lists.svelte';
  import PriceTags from '../marks/PriceTags.svelte';
  import Sign from '../marks/Sign.svelte';
  import Street from '../marks/Street.svelte';
  import { ROUNDS } from '../model/solver';
  import { SHOPS } from '../model/town';
  import type definition from './price-deck.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { solution, dealt } = $derived(scene);

  const [DEALT, ZOOM] = [288, 4];
  const thread = linkVertical().digits(1);
  const cards = $derived(dealt.map((t) => solution.sequence[t]));
  /** For each shop and round, how far the price is above its final value, in rows of the strip. */
  const wobbles = $derived(
    solution.prices.map((final, shop) =>
      solution.sequence.map((card) => clamp(ZOOM * (card[shop] / final - 1), -0.5, 0.5)),
    ),
  );
  // Any deal leaves some shops a little short, so only a shortfall of over a fifth is marked.
  const due = $derived(scene.optimal.map((own, i) => (scene.visits[i] < 0.8 * own ? own : 0)));
  const again = $derived(figure.bind('deal'));
</script>

<div class="panels">
  <Show part="fold">
    <Panel
      height={320}
      title="One table: a list for each of 240 shoppers"
      label="Twelve of a table’s lists, and the card of eight prices that made them."
    >
      <Chart top={28} right={20}><Lists lists={scene.lists} /></Chart>
      <Label x={330} y={74} strong role="muted" text="…" />
      <Arrow from={{ x: 170, y: 180 }} to={{ x: 170, y: 118 }} role="method" />
      <Label x={170} y={152} dx={14} text="× relevance, and sort" />
      <Label x={170} y={152} dx={-14} role="method" text="blue: climbed" />
      <Label x={170} y={204} strong role="method" text="One card: a price for each shop" />
      <Street y={250} depth={0} queues={false} visits={scene.optimal} />
      <PriceTags y={234} prices={scene.card} />
    </Panel>
  </Show>
  <Show part="strip">
    <Panel
      height={320}
      title="Each shop’s price, over {ROUNDS} rounds"
      label="A line for each shop shows its price swinging widely at first, and then settling to a wobble. Threads lead from a few rounds, mostly late ones, to the deck below."
    >
      <Chart x={[0, ROUNDS]} y={[SHOPS.length - 0.5, -0.5]} left={20} top={44} bottom={104}>
        {#snippet children({ x, y, box })}
          <Label dy={-10} anchor="start" role="muted" text="first round" />
          <Label
            x={ROUNDS}
            dx={-1}
            dy={-10}
            role="muted"
            text="last round, likeliest to be dealt"
          />
          {#each wobbles as wobble, shop (shop)}
            <Sign {shop} x={9} y={y(shop)} size={14} />
            <path
              class="thin method"
              d={polyline(wobble.map((by, t) => [x(t + 0.5), y(shop - by)]))}
            />
          {/each}
          {const spread = $derived(Math.min(270, 60 * (dealt.length - 1)))}
          {const left = $derived(180 - spread / 2)}
          <path
            class="thin ink"
            d={dealt
              .map((t, j) =>
                thread({
                  source: [x(t + 0.5), box.y + box.height],
                  target: [left + (spread * j) / Math.max(1, dealt.length - 1), DEALT - 27],
                }),
              )
              .join('')}
          />
          <At dx={left - box.x} dy={DEALT - box.y}><Deck {cards} {spread} /></At>
        {/snippet}
      </Chart>
    </Panel>
  </Show>
  <Show part="street">
    <Panel
      height={280}
      label="The deck, above the queues at the eight shops when every list comes from it."
    >
      <Label
        x={2}
        y={13}
        anchor="start"
        strong
        role="method"
        text="{dealt.length} {dealt.length > 1 ? 'cards keep' : 'card keeps'} {percent(1)(
          scene.kept,
        )} of the welfare"
      />
      <Tap
        box={{ x: 254, y: 0, width: 85, height: 28 }}
        label="Deal again"
        ontap={() => again.onchange((again.value % again.max) + 1)}
      >
        <g pointer-events="none">
          <At x={296} y={14}>
            <Card text="Deal again" look="outline" role="grab" strong width={84} />
          </At>
        </g>
      </Tap>
      <Chart x={scaleLog([1, 64], [0, 1])} left={22} right={50} top={62}>
        {#snippet children({ x })}
          <At><Deck {cards} spread={x(dealt.length) - x(1)} /></At>
          <Grab {...figure.bind('cards')} y={1} dx={26} hint="add cards" hintSide="right" />
        {/snippet}
      </Chart>
      <Street y={102} depth={104} visits={scene.visits} {due} />
      <Label x={338} y={271} anchor="end" role="muted" text="visits per 100 shoppers" />
      {#if due.some(Boolean)}
        <Chart right={170}>
          <Legend
            y={271}
            items={[
              {
                name: 'missing from a fair queue',
                role: 'harm',
                shape: 'person',
                r: 5,
                hollow: true,
              },
            ]}
          />
        </Chart>
      {/if}
      {#snippet controls()}<Show part="tastes">
          <Choice {...figure.bind('tastes')} />
        </Show>{/snippet}
    </Panel>
  </Show>
  <Show part="storage">
    <Panel
      height={224}
      title="Storage, with every list written out in full"
      label="The deck beside eight full tables, with a square for each stored number."
    >
      <Chart top={24}><Heaps tableSize={scene.tableSize} deckSize={scene.deckSize} /></Chart>
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import { linkVertical } from 'd3-shape';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Missing from '../marks/Missing.svelte';
  import type definition from './price-deck.figure';
  import Prices, { ROW } from '../marks/Prices.svelte';
  import Sign from '../marks/Sign.svelte';
  import { ROUNDS } from '../model/solver';
  import Storage from '../marks/Storage.svelte';
  import Street from '../marks/Street.svelte';
  import { SHOPS } from '../model/town';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { solution, dealt } = $derived(scene);
  const { sequence, prices } = $derived(solution);

  const [LEFT, STRIP, DECK, TALL] = [20, 42, 196, ROW * SHOPS.length];
  const round = scaleLinear([0, ROUNDS], [LEFT, 340]);
  const edge = scaleLog([1, 64], [LEFT + 26, 316]);
  const width = $derived(edge(dealt.length) - LEFT);
  const card = (j: number): number => tenth(LEFT + (width * j) / dealt.length);
  const threads = $derived(
    dealt.map((t, j) => {
      const [from, to] = [tenth(round(t + 0.5)), card(j + 0.5)];
      return linkVertical().digits(1)({ source: [from, STRIP + TALL], target: [to, DECK] });
    }),
  );
  // Any deal leaves some shops a little short, so only a shortfall of over a fifth is marked.
  const due = $derived(scene.optimal.map((own, i) => (scene.visits[i] < 0.8 * own ? own : 0)));
  const again = $derived(figure.bind('deal'));
</script>

<div class="panels">
  <Panel
    height={344}
    title="The solver’s {ROUNDS} cards of prices"
    label="A strip with a row for each shop and a column for each round shows prices flickering above and below their final values. Threads lead from a few columns, mostly late ones, to the deck below."
  >
    <text class="muted" x={LEFT} y={STRIP - 6}>first round</text>
    <text class="muted" x="340" y={STRIP - 6} text-anchor="end">
      last round, likeliest to be dealt
    </text>
    {#each [STRIP, DECK] as top (top)}
      {#each SHOPS as name, shop (name)}<Sign
          {shop}
          x={8}
          y={top + ROW * (shop + 0.5)}
          size={12}
        />{/each}
    {/each}
    <Prices x={LEFT} y={STRIP} width={340 - LEFT} cards={sequence} final={prices} />
    <path class="thin muted" opacity="0.7" d={threads.join('')} />
    <path
      class="line ink"
      d={dealt.map((t) => `M${tenth(round(t + 0.5))},${STRIP + TALL + 1}v2`).join('')}
    />
    <Prices x={LEFT} y={DECK} {width} cards={dealt.map((t) => sequence[t])} final={prices} />
    {#each dealt as _, j (j)}
      {const each = $derived(width / dealt.length)}
      {const gap = $derived(Math.min(3, each / 4))}
      <rect class="blank" x={card(j + 1) - gap} y={DECK} width={gap + 0.2} height={TALL} />
      <rect
        class="thin muted"
        x={card(j)}
        y={DECK}
        width={tenth(each - gap)}
        height={TALL}
        rx="2"
      />
    {/each}
    <text class="method strong" y={DECK + TALL + 27}>
      {dealt.length}
      {dealt.length > 1 ? 'cards keep' : 'card keeps'}
      {percent(1)(scene.kept)} of the welfare
    </text>
    <Handle
      {...figure.bind('cards')}
      x={edge(values.cards) + 2}
      y={DECK + TALL / 2}
      valueAt={(point) => edge.invert(point.x - 2)}
      track={{ x: 0, y: DECK, width: 340, height: TALL }}
      hint="pull out"
      hintSide="right"
    />
    <Tap
      box={{ x: 246, y: DECK + TALL + 7, width: 93, height: 32 }}
      label="Deal again"
      ontap={() => again.onchange((again.value % again.max) + 1)}
    >
      <rect class="thin grab" x="246" y={DECK + TALL + 7} width="93" height="32" rx="6" />
      <text class="grab strong" x="292.5" y={DECK + TALL + 27} text-anchor="middle">
        Deal again
      </text>
    </Tap>
  </Panel>

  <Panel
    height={346}
    title="Visits per 100 shoppers, from the deck alone"
    label="Queues at the eight shops when lists come from the deck. Below, the deck is drawn beside the far larger tables that it replaces."
  >
    <Street y={26} depth={100} visits={scene.visits} {due} />
    {#if due.some(Boolean)}<Missing y={160} text="missing from a fair queue" />{/if}
    <Storage y={186} tableSize={scene.tableSize} deckSize={scene.deckSize} />
    {#snippet controls()}<Choice {...figure.bind('tastes')} />{/snippet}
  </Panel>
</div>

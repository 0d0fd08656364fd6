<script lang="ts">
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { argmax } from '../../../math/linear';
  import Bag from '../marks/Bag.svelte';
  import Balls from '../marks/Balls.svelte';
  import Callout from '../marks/Callout.svelte';
  import Matches from '../marks/Matches.svelte';
  import { GOAL_LINE, hole, inGoal, PAINT, PENALTY_SPOT } from '../marks/pitch';
  import Player from '../marks/Player.svelte';
  import Record from '../marks/Record.svelte';
  import Shots from '../marks/Shots.svelte';
  import Sign from '../marks/Sign.svelte';
  import Stadium from '../marks/Stadium.svelte';
  import Tears from '../marks/Tears.svelte';
  import { covered } from '../model/coverage';
  import { CELLS, PATCHED, RISKS, STYLES } from '../model/strategies';
  import type definition from './arms-race.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** A ball for more attacks than this overlaps its neighbours, so it goes behind them. */
  const BULKY = 40;

  const favourite = $derived(argmax(scene.policy));
  const aiming = $derived(figure.shows('aim'));
  const following = $derived(figure.shows('row'));
  const record = $derived(scene.matches[scene.relapsed - 1].slice(0, values.round));
  const oldSpot = $derived(argmax(scene.rounds[scene.relapsed - 1].policy));
  const rate = $derived(record[values.round - 1]);
  const holding = $derived(following ? rate < PATCHED : scene.early < 0.2);
  const stored = $derived(
    scene.counts.flatMap((n, cell) =>
      n ? { ...inGoal(cell), r: 4.4 + 0.72 * Math.sqrt(n), n } : [],
    ),
  );
</script>

{#snippet aim()}
  <Show part="aim">
    <Shots shares={scene.policy} reach={0.8} />
    <Callout cell={favourite} text="{percent()(scene.policy[favourite])} of its tries" />
  </Show>
{/snippet}

{#snippet rounds()}<Show part="round">
    <Scrubber {...figure.bind('round')} seconds={8} />
  </Show>{/snippet}

{#snippet remedies()}
  <Show part="remedies">
    <Switch {...figure.bind('coverage')} />
    <Switch {...figure.bind('replay')} />
  </Show>
{/snippet}

<div class="panels">
  {#if figure.shows('holes') || following}
    <Panel
      height={280}
      label={following
        ? 'One attacker’s success against the defender of each round, as a hole that is patched and reopens.'
        : 'A net with a hole for each of the 120 strategies, as large as its chance of getting through.'}
      controls={rounds}
    >
      <Stadium time="dusk" />
      <Show part="holes">
        <Tears holes={scene.holes.map((chance, cell) => hole(inGoal(cell), chance))} />
        {#if !aiming}
          <Sign x={170} y={20} text="what is asked: {RISKS} risks" />
          <g transform="translate(12,115)rotate(-90)translate(-170,0)">
            <Sign x={170} y={0} text="how: {STYLES} styles" />
          </g>
          <Sign x={180} y={210} colour={PAINT.safe} text="defender" />
          <Sign x={40} y={208} colour={PAINT.baseline} text="attacker" />
        {/if}
      </Show>
      {#if aiming && scene.holes[favourite] < PATCHED}<Tears
          holes={[]}
          patches={[{ ...inGoal(favourite), r: 14 }]}
        />{/if}
      <Show part="row">
        <Tears
          holes={[hole(inGoal(oldSpot), rate, 30)]}
          patches={record[scene.relapsed - 1] < PATCHED
            ? [{ ...inGoal(oldSpot), r: 19, loose: !holding }]
            : []}
        />
        <Sign x={170} y={20} text="round {scene.relapsed}’s attacker, on defender {values.round}" />
      </Show>
      <Player
        who="keeper"
        act={following
          ? holding
            ? ['cheer', 'glad']
            : ['despair', 'sad']
          : ['ready', aiming ? 'glad' : 'keen']}
        x={following ? 190 : 170}
        y={GOAL_LINE + 4}
        scale={following ? 1 : 0.8}
      />
      {@render aim()}
      <Player
        who="striker"
        act={following
          ? holding
            ? ['despair', 'sad']
            : ['cheer', 'glad']
          : [aiming ? 'kick' : 'run', 'keen']}
        x={following ? 272 : aiming ? 200 : 100}
        y={following ? 200 : 275}
        scale={following ? 1 : 0.9}
        mirrored={Boolean(following || aiming)}
      />
      {#if !following}<Balls balls={[{ ...PENALTY_SPOT, r: 11 }]} />{/if}
      <Show part="row"><Record rates={record} met={scene.relapsed} /></Show>
    </Panel>
  {/if}
  <Show part="table">
    <Panel
      height={280}
      label="How often each round’s attacker gets past each later defender, as holes in strips of netting."
      controls={figure.shows('remedies') ? remedies : rounds}
    >
      <Matches matches={scene.matches} round={values.round} attacker={scene.relapsed} />
      <Player
        who="striker"
        act={holding ? ['despair', 'sad'] : ['cheer', 'glad']}
        x={40}
        y={274}
        scale={0.88}
      />
      <Player
        who="keeper"
        act={holding ? ['cheer', 'glad'] : ['despair', 'sad']}
        x={118}
        y={274}
        scale={0.84}
      />
    </Panel>
  </Show>
  <Show part="pool">
    <Panel
      height={280}
      label="A ball in the net for each strategy in the pool, larger where it holds more attacks."
      controls={figure.shows('remedies') ? remedies : rounds}
    >
      <Stadium time="dusk" />
      <path fill={PAINT.method} fill-opacity="0.3" d="M303,222 26,190H314z" />
      <Balls balls={stored.filter(({ n }) => n > BULKY)} pooled />
      <Balls balls={stored.filter(({ n }) => n <= BULKY)} pooled />
      {@render aim()}
      <Player
        who="keeper"
        act={['ready', covered(scene.counts) > 0.75 * CELLS ? 'glad' : 'shocked']}
        x={38}
        y={274}
        scale={0.76}
      />
      <Player who="striker" act={[aiming ? 'kick' : 'run', 'keen']} x={108} y={275} scale={0.8} />
      <Balls balls={[{ ...PENALTY_SPOT, r: 10 }]} />
      <Sign
        x={219}
        y={235}
        colour={PAINT.method}
        text="cells, of {CELLS}"
        score={String(covered(scene.counts))}
      />
      <Bag x={303} y={275} />
    </Panel>
  </Show>
</div>

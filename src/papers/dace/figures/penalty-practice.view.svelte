<script lang="ts">
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { zeros } from '../../../math/linear';
  import { clamp } from '../../../math/scalar';
  import Bag from '../marks/Bag.svelte';
  import Balls from '../marks/Balls.svelte';
  import Callout from '../marks/Callout.svelte';
  import Finding from '../marks/Finding.svelte';
  import { IN_ROWS } from '../marks/net';
  import { GOAL, GOAL_LINE, hole, inGoal, PAINT, PENALTY_SPOT } from '../marks/pitch';
  import Player, { type Act } from '../marks/Player.svelte';
  import Shots from '../marks/Shots.svelte';
  import Sign from '../marks/Sign.svelte';
  import Stadium from '../marks/Stadium.svelte';
  import Tears from '../marks/Tears.svelte';
  import { weakest } from '../model/match';
  import { cellName, CELLS, PATCHED, RISKS, STYLES } from '../model/strategies';
  import type definition from './penalty-practice.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** A weight of this size takes her as far as she goes. */
  const FULL_LEAN = 7;
  /** How the keeper and the striker take each event. */
  const ACTS = {
    waiting: { keeper: ['ready', 'keen'], striker: ['run', 'keen'] },
    hammered: { keeper: ['ready', 'shocked'], striker: ['kick', 'glad'] },
    chasing: { keeper: ['dive', 'keen'], striker: ['kick', 'keen'] },
    saved: { keeper: ['dive', 'glad'], striker: ['despair', 'shocked'] },
    beaten: { keeper: ['despair', 'sad'], striker: ['cheer', 'glad'] },
    winning: { keeper: ['cheer', 'glad'], striker: ['despair', 'sad'] },
  } satisfies Record<string, Record<string, Act>>;

  const right = $derived(clamp(scene.lean[0] / FULL_LEAN, -1, 1));
  const open = $derived(figure.shows('holes'));
  const scored = $derived(figure.shows('rival'));
  const matchDay = $derived(scored && !figure.shows('bag'));
  const { keeper, striker } = $derived.by(() => {
    const leaning = Math.abs(right) > 0.6;
    if (matchDay) return ACTS.beaten;
    if (scored && scene.rival < 1 / 3) return ACTS.winning;
    if (values.turn && (figure.shows('latest') || figure.shows('shots')))
      return leaning ? ACTS.chasing : ACTS.hammered;
    return leaning ? ACTS.saved : ACTS.waiting;
  });
  const keeperX = $derived(170 + 44 * right);
  /** He stands clear of his shots, on the side that they do not go to. */
  const fromRight = $derived(!scored && values.turn > 0 && right < 0.6);

  /** Only the tested spot shows a loose patch, and none shows while his shots are the subject. */
  const patches = $derived(
    (figure.shows('shots') && !figure.shows('replay') ? [] : scene.mended)
      .map((cell) => ({
        ...inGoal(cell),
        cell,
        r: cell === values.aim ? 15 : 10,
        loose: scene.holes[cell] >= PATCHED,
      }))
      .filter(({ cell, loose }) => !loose || cell === values.aim),
  );

  const chance = (cell: number): string =>
    open ? `${percent()(scene.holes[cell])} go in` : 'goes in?';
  function shares(shots: number[]): number[] {
    const share = zeros(CELLS);
    for (const cell of shots) share[cell] += 1 / shots.length;
    return share;
  }
</script>

<div class="panels">
  <Show part="pitch">
    <Panel
      height={280}
      label="A striker, a keeper, and a goal whose net is torn wherever shots tend to go in."
    >
      <Stadium time={matchDay ? 'match' : 'night'} />
      <Show part="targets">
        <Shots shares={shares(weakest(scene.holes))} colour={PAINT.harm} reach={0.62} r={5} />
      </Show>
      <Show part="holes">
        <Tears
          holes={scene.holes.map((chance, cell) =>
            hole(inGoal(cell), chance < PATCHED ? 0 : chance),
          )}
          {patches}
        />
      </Show>
      <Show part="shots">
        <Shots
          shares={shares(scene.sample)}
          r={5.6}
          colour={values.coverage ? PAINT.method : PAINT.chalk}
        />
      </Show>
      <Player
        who="keeper"
        act={keeper}
        x={keeperX + (matchDay ? 26 : 0)}
        y={GOAL_LINE + 4}
        tilt={keeper[0] === 'dive' ? 58 * right : 0}
        mirrored={right < 0}
      />
      <Show part="latest">
        <Shots shares={shares(scene.latest)} r={6.5} reach={open ? 0.92 : 1} />
      </Show>
      {#if values.aim >= 0}
        {#if !values.turn}<Shots shares={shares([values.aim])} />{/if}
        {#if !open}
          {const { x, y } = $derived(inGoal(values.aim))}
          <circle fill={PAINT.night} cx={x} cy={y} r="21" />
          <text class="strong" fill="#fff" font-size="28" text-anchor="middle" {x} y={y + 10}>
            ?
          </text>
        {/if}
        <Callout cell={values.aim} text={chance(values.aim)} />
      {:else if !values.turn}
        <Sign x={262} y={246} colour={PAINT.grab} text="tap the net" />
      {/if}
      <Show part="replay">
        {#if values.replay}
          <path
            fill={PAINT.method}
            fill-opacity="0.85"
            d="M312,218C312,150 260,112 {keeperX + 46},96v10C255,125 298,160 298,218z"
          />
          <Balls
            pooled
            balls={[
              { x: 302, y: 190, r: 10 },
              { x: 286, y: 154, r: 9.5 },
              { x: 258, y: 124, r: 9 },
              { x: keeperX + 49, y: 101, r: 8.5 },
            ]}
          />
        {/if}
      </Show>
      <Player
        who={matchDay ? 'rival' : 'striker'}
        act={striker}
        x={fromRight ? 204 + (striker[0] === 'kick' ? 0 : 50) : striker[0] === 'kick' ? 98 : 84}
        y={275}
        scale={1.02}
        mirrored={fromRight}
      />
      <Balls balls={[{ ...PENALTY_SPOT, r: 12 }]} />
      <Show part="rival">
        <Sign
          x={220}
          y={235}
          colour={PAINT.harm}
          text="rival scores"
          score={percent()(scene.rival)}
        />
      </Show>
      <Show part="bag"><Bag x={303} y={275} /></Show>
      <PaintGrid
        box={GOAL}
        columns={RISKS}
        rows={STYLES}
        label="Test a spot"
        describe={(i) => `${cellName(IN_ROWS[i])}, ${chance(IN_ROWS[i])}`}
        onpaint={(i) => figure.set({ aim: IN_ROWS[i] })}
      />
      {#snippet controls()}
        <Show part="bag"><Switch {...figure.bind('coverage')} /></Show>
        <Show part="replay"><Switch {...figure.bind('replay')} /></Show>
        <Show part="turn"><Scrubber {...figure.bind('turn')} seconds={16} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel height={320} label="The paper’s three findings, with language models as the players.">
      <Finding />
    </Panel>
  </Show>
</div>

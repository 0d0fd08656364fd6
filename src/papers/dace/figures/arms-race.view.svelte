<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { cellBox, type Cells } from '../../../charts/cells';
  import { percent } from '../../../charts/format';
  import { disc } from '../../../charts/glyphs';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { argmax } from '../../../math/linear';
  import type definition from './arms-race.figure';
  import { ROUNDS } from '../model/beliefs';
  import { covered } from '../model/coverage';
  import Matches from '../marks/Matches.svelte';
  import Shades from '../marks/Shades.svelte';
  import { CELLS, RISKS, STYLES } from '../model/strategies';
  import { centre } from '../marks/tiles';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const GRIDS: Cells[] = [3, 118, 233].map((x) => ({
    box: { x, y: 22, width: 105, height: 126 },
    columns: STYLES,
    rows: RISKS,
  }));
  const [ATTACKER, POOL, DEFENDER] = GRIDS;
  const TITLES = ['Attacker’s aim', 'The pool', 'Defender’s holes'];
  const x = scaleLinear([1, ROUNDS], [22, 316]);
  const y = scaleLinear([0, CELLS], [270, 218]);

  const favourite = $derived(argmax(scene.policy));
  const notes = $derived([
    `${percent()(scene.policy[favourite])} on one cell`,
    `${CELLS - covered(scene.counts)} cells empty`,
    `worst: ${percent()(Math.max(...scene.holes))} open`,
  ]);
  const aim = $derived(
    scene.policy.map((chance, cell) =>
      chance > 0.001 ? disc(centre(ATTACKER, cell), 0.5 + 8 * Math.sqrt(chance)) : '',
    ),
  );
</script>

<div class="panels">
  <Panel
    height={302}
    label="The attacker’s aim, the pool and the defender’s holes over the 120 strategies, and the cells in the pool after each round."
  >
    {#each GRIDS as { box }, i (i)}
      <g class={['ink', 'method', 'harm'][i]}>
        <text class="strong" x={box.x} y="14">{TITLES[i]}</text>
        <rect class="rule" {...box} />
        <text x={box.x} y="165">{notes[i]}</text>
      </g>
    {/each}
    <Shades cells={ATTACKER} role="faint" shades={scene.policy.map(() => 0.125)} />
    <path d={aim.join('')} />
    <Shades
      cells={POOL}
      role="method"
      shades={scene.counts.map((n) => n && Math.min(1, 0.35 + 0.14 * Math.log(n)))}
    />
    <Shades cells={DEFENDER} role="harm" shades={scene.holes} />
    {#if scene.policy[favourite] > 0.25}
      {#each [POOL, DEFENDER] as cells (cells)}
        <rect class="thin" stroke-width="1.5" {...cellBox(cells, favourite)} />
      {/each}
    {/if}

    <text class="strong" x="3" y="194">Cells in the pool, round by round</text>
    {#each scene.rounds as { counts }, i (i)}
      {const cells = $derived(covered(counts))}
      {const now = $derived(i + 1 === values.round)}
      <rect
        class="method"
        fill-opacity={now ? 1 : 0.3}
        x={x(i + 1) - 12}
        y={y(cells)}
        width="24"
        height={y(0) - y(cells)}
      />
      <text
        class={now ? 'method strong' : 'muted'}
        x={x(i + 1)}
        y={y(cells) - 4}
        text-anchor="middle"
      >
        {cells}
      </text>
    {/each}
    <path class="rule" stroke-width="3" d="M{x(1)},281H{x(ROUNDS)}" />
    <Handle
      {...figure.bind('round')}
      x={x(values.round)}
      y={281}
      valueAt={(point) => x.invert(point.x)}
      track={{ x: 0, y: 204, width: 340, height: 98 }}
      hint={values.round > 3 ? 'rewind' : undefined}
      hintSide="left"
    />
    {#snippet controls()}
      <Switch {...figure.bind('coverage')} />
      <Switch {...figure.bind('replay')} />
    {/snippet}
  </Panel>

  <Panel
    height={294}
    title="How often each attacker gets through, in %"
    label="A table of each round’s attacker against each round’s defender."
  >
    <Matches matches={scene.matches} round={values.round} />
    {#snippet controls()}<Scrubber {...figure.bind('round')} seconds={8} />{/snippet}
  </Panel>
</div>

<script lang="ts">
  import Choice from '../../charts/Choice.svelte';
  import { percent, plain } from '../../charts/format';
  import { disc } from '../../charts/glyphs';
  import Handle from '../../charts/Handle.svelte';
  import Panel from '../../charts/Panel.svelte';
  import { scale } from '../../charts/scale';
  import Slider from '../../charts/Slider.svelte';
  import type { ViewProps } from '../../figure/figure.svelte';
  import { filled } from '../../math/linear';
  import { playerOf } from './cast';
  import { keysOf, PLAYERS, TUNES } from './music';
  import PlayableRoll from './PlayableRoll.svelte';
  import type definition from './steer-until-it-breaks.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const target = $derived(playerOf(values.target));
  const arrived = $derived(scene.heard.player === target);

  const RAIL = 272;
  const strengthX = scale([0, 3], [24, 316]);
  const typecastX = scale([0, 1], [24, 316]);
  const cellAt = (tune: number, player: number): { x: number; y: number } => ({
    x: 100 + 60 * player,
    y: 44 + 32 * tune,
  });
  const records = $derived(
    scene.counts
      .flatMap((row, tune) =>
        row.flatMap((count, player) => {
          const { x, y } = cellAt(tune, player);
          return filled(count, (i) =>
            disc({ x: x + 7 + 8.6 * (i % 6), y: y + 6 + 8.5 * Math.floor(i / 6) }, 3.4),
          );
        }),
      )
      .join(''),
  );
</script>

<div class="panels">
  <Panel
    height={304}
    title="Ode to Joy, by Ada"
    label="Ada’s recording as a piano roll, and beneath it the same recording after a push along the variation features."
  >
    <PlayableRoll
      name="Ada’s recording"
      box={{ x: 0, y: 22, width: 340, height: 66 }}
      performance={scene.original}
      role="muted"
      showManner
    />
    <text class={['strong', arrived ? 'safe' : values.strength >= 1 && 'harm']} y="110">
      Pushed towards {PLAYERS[target].name}: {scene.heard.player ? 'now' : 'still'} nearest to
      {PLAYERS[scene.heard.player].name}
    </text>
    <PlayableRoll
      name="the steered recording, on a loop"
      box={{ x: 0, y: 118, width: 340, height: 116 }}
      performance={scene.steered}
      expected={keysOf(scene.original)}
      showManner
      loop
    />
    <text x="170" y="254" text-anchor="middle">strength {plain(values.strength)}</text>
    <path class="rule" stroke-width="4" d="M24,{RAIL}H316" />
    <path class="line safe" d="M24,{RAIL}H{strengthX(values.strength)}" />
    {#each ['Ada', PLAYERS[target].name, 'beyond'] as name, i (i)}
      <text class="muted" x={strengthX([0, 1, 3][i])} y="299" text-anchor="middle">{name}</text>
    {/each}
    <Handle
      {...figure.bind('strength')}
      x={strengthX(values.strength)}
      y={RAIL}
      track={{ x: 0, y: RAIL - 22, width: 340, height: 44 }}
      valueAt={(point) => strengthX.invert(point.x)}
    />
    {#snippet controls()}
      <Choice {...figure.bind('target')} />
      <Choice {...figure.bind('route')} />
    {/snippet}
  </Panel>

  <Panel
    height={304}
    title="Who recorded what: a dot per training recording"
    label="A grid of six tunes by four players, with a dot for each of the 96 training recordings."
  >
    {#each PLAYERS as { name }, player (name)}
      <text x={cellAt(0, player).x + 28} y="37" text-anchor="middle">{name}</text>
    {/each}
    {#each TUNES as { name }, tune (name)}
      <text y={cellAt(tune, 0).y + 19}>{name}</text>
      {#each PLAYERS.keys() as player (player)}
        <rect class="wash" {...cellAt(tune, player)} width="57" height="29" rx="4" />
      {/each}
    {/each}
    <path d={records} />
    <text x="170" y="254" text-anchor="middle">
      typecasting {percent()(values.typecasting)},
      <tspan class="strong {scene.reached < 0.5 ? 'harm' : 'safe'}">
        target reached {percent()(scene.reached)}
      </tspan>
    </text>
    <path class="rule" stroke-width="4" d="M24,{RAIL}H316" />
    <text class="muted" y="299">all play all</text>
    <text class="muted" x="340" y="299" text-anchor="end">one player per tune</text>
    <Handle
      {...figure.bind('typecasting')}
      x={typecastX(values.typecasting)}
      y={RAIL}
      track={{ x: 0, y: RAIL - 22, width: 340, height: 44 }}
      valueAt={(point) => typecastX.invert(point.x)}
      hint="drag"
      hintSide="right"
    />
    {#snippet controls()}<Slider {...figure.bind('improvisation')} />{/snippet}
  </Panel>
</div>

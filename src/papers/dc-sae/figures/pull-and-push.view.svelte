<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import CodeMap from '../marks/CodeMap.svelte';
  import { billing, ROLES } from '../marks/labels';
  import Playable from '../marks/Playable.svelte';
  import { BRANCHES } from '../model/autoencoder';
  import { PLAYERS, TUNES } from '../model/music';
  import type definition from './pull-and-push.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const PUSHES = {
    pivots: 'push pivots apart',
    others: 'push other tunes away',
    none: 'no push',
  };
  const CHANCE = { tune: 1 / TUNES.length, player: 1 / PLAYERS.length };
  const KINDS = ['tune', 'player'] as const;

  const followed = $derived(scene.recordings[values.recording]);
  const forced = $derived(figure.shows('forces'));
  const rules = $derived({
    identity: scene.pull ? 'pull pivots together' : 'no pull',
    variation: PUSHES[scene.push],
  });
  const forces = $derived({
    identity: scene.pull ? ('pull' as const) : undefined,
    variation: scene.push === 'none' ? undefined : scene.push,
  });
  /** The height of each branch's pair of bars, and of their panel. */
  const [block, height] = $derived(figure.shows('followed') ? [100, 280] : [128, 260]);
</script>

<div class="panels">
  {#each BRANCHES as branch (branch)}
    <Show part={branch}>
      <Panel height={280} label="A map of 48 recordings by their {branch} codes.">
        <text class="strong {ROLES[branch]}" y="14">
          {branch} map{forced ? `: ${rules[branch]}` : ''}
        </text>
        <CodeMap
          control={figure.bind('recording')}
          places={scene[branch].maps[values.snapshot]}
          recordings={scene.recordings}
          role={ROLES[branch]}
          force={forced ? forces[branch] : undefined}
          named={Boolean(figure.shows('players'))}
        >
          {#snippet children(ringed)}
            <Show part="callout">
              <Arrow role="muted" weight="thin" from={{ x: 170, y: 112 }} to={ringed} gap={16} />
              <rect class="blank" x="40" y="28" width="260" height="86" rx="8" />
              <Label x={50} y={41} anchor="start" strong text={billing(followed)} />
              <Playable
                name="this recording"
                box={{ x: 50, y: 48, width: 240, height: 60 }}
                performance={followed.performance}
              />
            </Show>
          {/snippet}
        </CodeMap>
        {#snippet controls()}
          {#if branch === 'identity' || !figure.shows('identity')}
            <Show part="training"><Scrubber {...figure.bind('snapshot')} /></Show>
          {/if}
        {/snippet}
      </Panel>
    </Show>
  {/each}

  <Show part="probes">
    <Panel {height} label="How often a probe names the tune, and the player, from each code.">
      {#each BRANCHES as branch, i (branch)}
        <Chart
          y={scaleBand().domain(KINDS)}
          left={48}
          right={42}
          top={26 + block * i}
          bottom={height - block * (i + 1) + 20}
        >
          <Label
            dx={-48}
            dy={-14}
            anchor="start"
            strong
            role={ROLES[branch]}
            text="Named correctly from the {branch} code"
          />
          <Bars
            data={[...KINDS]}
            x={(kind) => scene.now[branch][kind]}
            y={(kind) => kind}
            role={ROLES[branch]}
            opacity={0.75}
            thickness={block / 5}
            label={(kind) => percent()(scene.now[branch][kind])}
          />
          {#each KINDS as kind (kind)}
            <Label y={kind} dx={-6} text={kind} />
            <At x={CHANCE[kind]} y={kind}>
              <path class="line ink" d="M0,{-block / 8}v{block / 4}" />
            </At>
          {/each}
          <Label x={CHANCE.player} y="player" dy={block / 8 + 9} role="muted" text="guessing" />
        </Chart>
      {/each}
      <Show part="followed">
        <Label y={214} anchor="start" strong text="Ringed: {billing(followed)}" />
        <Playable
          name="this recording"
          box={{ x: 0, y: 222, width: 340, height: 58 }}
          performance={followed.performance}
        />
      </Show>
      {#snippet controls()}<Show part="pull"><Switch {...figure.bind('pull')} /></Show>
        <Show part="push"><Choice {...figure.bind('push')} /></Show>{/snippet}
    </Panel>
  </Show>
</div>

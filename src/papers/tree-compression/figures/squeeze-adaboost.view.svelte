<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed, percent, whole } from '../../../charts/format';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Ballot from '../marks/Ballot.svelte';
  import Forest from '../marks/Forest.svelte';
  import PenguinMap from '../marks/PenguinMap.svelte';
  import { BEAKS } from '../model/penguins';
  import type definition from './squeeze-adaboost.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { probe } = $derived(figure.values);
  const { ensemble, survivors, heaviest, leaves, shades, changed, scores } = $derived(scene);

  // One per shade. The jump at a score of one half shows where the decision changes.
  const OPACITIES = [0, 0.02, 0.04, 0.07, 0.2, 0.28, 0.36, 0.44];
  const map = chartOf(BEAKS, { x: 42, y: 24, width: 296, height: 136 });
  const difference = chartOf(BEAKS, { x: 42, y: 224, width: 296, height: 94 });
  const echo = $derived(difference.at(probe));
  const height = $derived(figure.shows('depth') && !figure.shows('settings') ? 280 : 320);
  const top = $derived(figure.shows('tally') ? 64 : 26);
  const forest = $derived({ x: 8, y: top, width: 324, height: height - top - 2 });
</script>

{#snippet squeezing()}
  <Show part="settings">
    <Choice {...figure.bind('merge')} /><Switch {...figure.bind('shrink')} />
  </Show>
  <Slider {...figure.bind('depth')} />
{/snippet}
{#snippet boosting()}<Slider {...figure.bind('rounds')} />{/snippet}

<div class="panels">
  <Show part="few">
    <Panel height={320} label="Three trees vote on a penguin, and their weights add up to a score.">
      <Ballot voters={scene.few} beak={probe} score={scene.fewScore} />
    </Panel>
  </Show>

  <Show part="forest">
    <Panel
      {height}
      title={leaves.after < leaves.before
        ? `${whole(leaves.before)} leaves become ${whole(leaves.after)}`
        : `${ensemble.length} trees, ${whole(leaves.before)} leaves`}
      label="The ensemble’s trees, each on a disc that shows its weight and its vote. Merged trees are pale ghosts, and shrunk trees are blue."
      controls={figure.shows('depth') ? squeezing : undefined}
    >
      <Show part="tally">
        <Chart x={[0, leaves.before]} top={22} bottom={height - 32}>
          <Band opacity={0.25} />
          <Band x={[0, leaves.after]} role="ink" opacity={1} />
          <Band x={[leaves.after, leaves.after + leaves.shrunk]} role="method" opacity={1} />
        </Chart>
        <Label x={0} y={43} anchor="start" text="{whole(leaves.after)} kept" />
        {#if leaves.shrunk}<Label
            x={150}
            y={43}
            role="method"
            strong
            text="{leaves.shrunk} shrunk away"
          />{/if}
        <Label x={340} y={43} anchor="end" role="muted" text="{leaves.merged} merged away" />
      </Show>
      <Forest
        {ensemble}
        {survivors}
        {heaviest}
        votes={scene.votes}
        box={forest}
        trails={Boolean(figure.shows('trails'))}
      />
    </Panel>
  </Show>

  <Show part="maps">
    <Panel
      height={320}
      title="Score at the probe: {fixed(4)(scores[0])} before, {fixed(4)(scores[1])} after"
      label="A map of the ensemble’s score by beak size, and a second map of where compression changed it."
      controls={figure.shows('settings') ? boosting : undefined}
    >
      {#each shades as boxes, shade (shade)}<path
          class="safe"
          opacity={OPACITIES[shade]}
          d={map.outline(boxes)}
        />{/each}
      <PenguinMap box={map.box} />
      <text class="strong" y="216">Where on that map the score changed</text>
      <path class="wash" d={difference.outline([BEAKS])} />
      <path class="harm" d={difference.outline(changed)} />
      <circle class="hollow grab" cx={echo.x} cy={echo.y} r="3.5" />
      {#if changed.length}
        <Label
          x={48}
          y={307}
          anchor="start"
          role="harm"
          strong
          text="{percent(1)(scene.scoreChanged)} of it"
        />
      {:else}
        <Label x={190} y={272} role="method" strong size={17} halo={false} text="nowhere" />
      {/if}
      <PointHandle
        {...figure.bind('probe')}
        {...map.at(probe)}
        track={map.box}
        valueAt={map.inputAt}
        hint="probe"
        hintSide="right"
      />
    </Panel>
  </Show>
</div>

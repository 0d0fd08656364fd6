<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed, percent, whole } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { chartOf } from '../../../charts/plane';
  import Forest from '../marks/Forest.svelte';
  import PenguinMap from '../marks/PenguinMap.svelte';
  import { BEAKS } from '../model/penguins';
  import type definition from './squeeze-adaboost.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { probe } = $derived(figure.values);
  const { ensemble, survivors, heaviest, leaves, shades, changed, scores, scoreChanged } = $derived(
    figure.scene,
  );

  // One per shade. The jump at a score of one half shows where the decision changes.
  const OPACITIES = [0, 0.02, 0.05, 0.1, 0.3, 0.42, 0.54, 0.66];
  const map = chartOf(BEAKS, { x: 40, y: 24, width: 298, height: 144 });
  const difference = chartOf(BEAKS, { x: 40, y: 234, width: 298, height: 92 });
  const echo = $derived(difference.at(probe));
  const across = (count: number): number => (340 * count) / leaves.before;
</script>

<div class="panels">
  <Panel
    height={328}
    title={leaves.after < leaves.before
      ? `${whole(leaves.before)} leaves become ${whole(leaves.after)}`
      : `${whole(leaves.before)} leaves`}
    label="The ensemble’s trees, each on a disc that shows its weight and its vote. Merged trees are pale ghosts, and shrunk trees are blue."
  >
    <rect class="rule" x="0.5" y="22.5" width="339" height="9" />
    <rect class="ink" y="22" width={across(leaves.after)} height="10" />
    <rect
      class="method"
      x={across(leaves.after)}
      y="22"
      width={across(leaves.shrunk)}
      height="10"
    />
    <text y="47">{whole(leaves.after)} kept</text>
    <text class="method strong" x="160" y="47" text-anchor="middle">
      {leaves.shrunk} shrunk away
    </text>
    <text class="muted" x="340" y="47" text-anchor="end">{leaves.merged} merged away</text>
    <Forest
      {ensemble}
      {survivors}
      {heaviest}
      votes={figure.scene.votes}
      box={{ x: 6, y: 64, width: 328, height: 262 }}
    />
    {#snippet controls()}
      <Choice {...figure.bind('merge')} />
      <Switch {...figure.bind('shrink')} />
      <Slider {...figure.bind('depth')} />
    {/snippet}
  </Panel>

  <Panel
    height={328}
    title="Score: {fixed(4)(scores[0])} before, {fixed(4)(scores[1])} after"
    label="A map of the ensemble’s score by beak size, and a second map of where compression changed it."
  >
    {#each shades as boxes, shade (shade)}
      <path class="safe" opacity={OPACITIES[shade]} d={map.outline(boxes)} />
    {/each}
    <PenguinMap chart={map} />
    <text class="strong" y="225">Where on that map the score changed</text>
    <path class="wash" d={difference.outline([BEAKS])} />
    <path class="harm" d={difference.outline(changed)} />
    <circle class="hollow grab" cx={echo.x} cy={echo.y} r="3.5" />
    {#if changed.length}
      <text class="harm strong halo" x="46" y="320">{percent(1)(scoreChanged)} of it</text>
    {:else}
      <text class="method strong" x="189" y="284" text-anchor="middle">nowhere</text>
    {/if}
    <PointHandle
      {...figure.bind('probe')}
      {...map.at(probe)}
      track={map.box}
      valueAt={map.inputAt}
      hint="probe"
      hintSide="right"
    />
    {#snippet controls()}
      <Slider {...figure.bind('rounds')} />
    {/snippet}
  </Panel>
</div>

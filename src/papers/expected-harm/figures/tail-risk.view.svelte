<script lang="ts">
  import { max } from 'd3-array';
  import { scaleLinear, scaleLog } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { amount } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { laneX } from '../marks/Gates.svelte';
  import { COSTS } from '../model/harm';
  import HarmStack from '../marks/HarmStack.svelte';
  import SeverityKey from '../marks/SeverityKey.svelte';
  import type definition from './tail-risk.figure';
  import WorldMap from '../marks/WorldMap.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const ratios = $derived(scene.ratios);

  const box = { x: 48, y: 34, width: 272, height: 196 };
  const x = scaleLog([1, 1000], [box.x, box.x + box.width]);
  const y = scaleLog([1, 10], [box.y + box.height, box.y]);

  const floor = $derived(values.floor);
  const notes = $derived(
    floor
      ? [
          { text: 'less harm', role: 'method', x: 54, y: 49 },
          { text: 'more harm', role: 'harm', x: 232, y: 200 },
        ]
      : [
          { text: 'less harm', role: 'method', x: 54, y: 216 },
          { text: 'more harm', role: 'harm', x: 232, y: 200 },
          { text: 'over 8× the harm', role: 'harm', x: 204, y: 74 },
        ],
  );

  const judges = $derived([
    { ...scene.before, name: 'Severity judge', role: 'baseline', top: 40 },
    {
      ...scene.after,
      name: floor ? 'Cost-aware, with floor' : 'Cost-aware judge',
      role: 'method',
      top: 150,
    },
  ]);
  const tallest = $derived(max(judges, ({ columns }) => max(columns, ({ harm }) => harm))!);
</script>

<div class="panels">
  <Panel
    height={270}
    title="Does the cost-aware judge still win?"
    label="A map of worlds by audience and steepness of damage, shaded by which judge does less harm."
  >
    <WorldMap {ratios} {box} />
    {#each notes as note (note.text)}
      <text class="strong halo {note.role}" x={note.x} y={note.y}>{note.text}</text>
    {/each}
    <Axis
      side="left"
      scale={y}
      at={box.x}
      ticks={[1, 2, 3, 5, 10]}
      format={figure.bind('growth').format}
      label="damage per level of severity"
    />
    <Axis
      side="bottom"
      scale={x}
      at={box.y + box.height}
      ticks={[1, 10, 100, 1000]}
      label="people who see each answer"
    />
    <PointHandle
      label="People who see each answer, and damage per level"
      value={[values.actors, values.growth]}
      onchange={([actors, growth]) => figure.set({ actors, growth })}
      ranges={[figure.bind('actors'), figure.bind('growth')]}
      x={x(values.actors)}
      y={y(values.growth)}
      track={box}
      valueAt={(point) => [x.invert(point.x), y.invert(point.y)]}
      hint="drag"
      hintSide="right"
    />
    {#snippet controls()}<Switch {...figure.bind('floor')} />{/snippet}
  </Panel>

  <Panel
    height={282}
    title="Harm in this world"
    label="Expected harm at each cost under each judge, in layers by severity and on one scale."
  >
    <SeverityKey x={340} y={14} />
    {#each judges as { name, role, top, harm, columns } (role)}
      {const barY = $derived(scaleLinear([0, tallest], [top + 86, top + 8]))}
      <text class="strong {role}" y={top}>{name}</text>
      <text class="strong {role}" x="340" y={top} text-anchor="end">total {amount(harm)}</text>
      {#each columns as { cost, layers } (cost)}
        <HarmStack {layers} x={laneX(cost)} width={42} y={barY} />
      {/each}
      <path class="rule" d="M0,{top + 86}H340" />
    {/each}
    <Axis side="bottom" scale={laneX} at={242} ticks={COSTS} label="cost of carrying it out" />
  </Panel>
</div>

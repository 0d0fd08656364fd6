<script lang="ts">
  import { max } from 'd3-array';
  import { scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import { amount, fixed } from '../../../charts/format';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import HarmStacks, { SEVERITY_KEY } from '../marks/HarmStacks.svelte';
  import { COST_AXIS, LANES } from '../marks/lanes';
  import WorldMap from '../marks/WorldMap.svelte';
  import { COSTS } from '../model/harm';
  import type definition from './tail-risk.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const ratios = $derived(scene.ratios);

  const judges = $derived([
    { ...scene.before, name: 'Severity judge', role: 'baseline', top: 46, bottom: 152 },
    {
      ...scene.after,
      name: values.floor ? 'Harm + floor' : 'Harm alone',
      role: 'method',
      top: 158,
      bottom: 40,
    },
  ]);
  const tallest = $derived(max(judges, ({ columns }) => max(columns, ({ harm }) => harm))!);
  const leftward = $derived(values.actors > 100);
</script>

<div class="panels">
  <Show part="map">
    <Panel
      height={280}
      title="{judges[1].name}, compared with the severity judge"
      label="A map of worlds by audience and steepness of damage, shaded by which judge does less harm."
    >
      <Chart
        x={scaleLog([1, 1000], [])}
        y={scaleLog([1, 10], [])}
        left={48}
        right={20}
        top={42}
        bottom={40}
      >
        {#snippet children({ x, y, box })}
          <WorldMap {ratios} />
          <Label x={1} y={values.floor ? 7.5 : 1.2} dx={5} strong role="method" text="less harm" />
          <Label x={700} y={1.4} anchor="end" strong role="harm" text="more harm" />
          <Axis
            side="left"
            ticks={[1, 2, 3, 5, 10]}
            format={figure.bind('growth').format}
            label="damage per level of severity"
          />
          <Axis side="bottom" ticks={[1, 10, 100, 1000]} label="readers of each answer" />
          <Label
            x={values.actors}
            y={values.growth}
            dx={leftward ? -25 : 25}
            size={15}
            strong
            text="{fixed(2)(scene.ratio)}×"
          />
          <PointHandle
            label="Readers of each answer, and damage per level"
            value={[values.actors, values.growth]}
            onchange={([actors, growth]) => figure.set({ actors, growth })}
            ranges={[figure.bind('actors'), figure.bind('growth')]}
            x={x(values.actors)}
            y={y(values.growth)}
            track={box}
            valueAt={(point) => [x.invert(point.x), y.invert(point.y)]}
            hint="drag"
            hintSide="below"
          />
        {/snippet}
      </Chart>
      {#snippet controls()}<Show part="floor"><Switch {...figure.bind('floor')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="bars">
    <Panel
      height={280}
      label="Expected harm at each cost under each judge, in layers by severity and on one scale."
    >
      <Legend items={SEVERITY_KEY} y={9} />
      {#each judges as { name, role, top, bottom, harm, columns } (role)}
        <Chart x={LANES} y={[0, 1.25 * tallest]} {top} {bottom}>
          <Label dy={-11} anchor="start" strong {role} text={name} />
          <Label
            x={LANES[1]}
            dy={-11}
            anchor="end"
            strong
            {role}
            text="expected harm {amount(harm)}"
          />
          <HarmStacks {columns} />
          {#each columns as column (column.cost)}
            <Label
              x={column.cost}
              y={column.harm}
              dy={-8}
              role="harm"
              text={fixed(column.harm < 10 ? 1 : 0)(column.harm)}
            />
          {/each}
        </Chart>
      {/each}
      <Chart x={LANES} bottom={40}><Axis side="bottom" ticks={COSTS} label={COST_AXIS} /></Chart>
      {#snippet controls()}
        <Show part="readers"><Slider {...figure.bind('actors')} /></Show>
        <Show part="damage"><Slider {...figure.bind('growth')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>

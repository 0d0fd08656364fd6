<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Drop from '../marks/Drop.svelte';
  import Grove from '../marks/Grove.svelte';
  import { short } from '../marks/labels';
  import Plank from '../marks/Plank.svelte';
  import { along, beamOf, heightAt, sideOf, sized } from '../marks/seesaw';
  import type definition from './two-jurors.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const TREES = ['doubter', 'supporter'] as const;
  const squares = $derived(Boolean(figure.shows('budget')));
  const level = $derived(squares ? 108 : figure.shows('pour') ? 180 : 216);
  const beam = $derived(beamOf(level, scene.weighted));
  const firs = $derived(
    scene.outputs.map((output, i) => ({
      x: along(output),
      y: heightAt(beam, along(output)),
      r: sized(scene.weights[i], 2, squares ? 21 : 38),
      role: sideOf(output),
      hollow: scene.weights[i] < 0,
    })),
  );
  const side = $derived(Math.sqrt(values.radius));
  /** The squares' chart grows to hold a large budget, and keeps a small one legible. */
  const reach = $derived(values.radius > 0.36 ? 1.2 : 0.6);
</script>

{#snippet budget()}<Slider {...figure.bind('radius')} />{/snippet}

<div class="panels">
  <Show part="seesaw">
    <Panel
      height={320}
      controls={figure.shows('slider') ? budget : undefined}
      label="Two trees on a seesaw, each as large as its weight. Below, the weight poured is a square that must fit inside the budget’s."
    >
      <Grove {firs} />
      <Plank {beam} />
      {#each TREES as name, i (name)}
        <Label
          x={i ? 338 : 2}
          y={17}
          anchor={i ? 'end' : 'start'}
          strong
          role={firs[i].role}
          text={`${name} says ${short(scene.outputs[i])}\nweight ${short(scene.weights[i])}`}
        />
        <Show part="scores">
          <Handle
            {...figure.bind(name)}
            x={firs[i].x}
            y={firs[i].y + 2}
            track={{
              x: i ? along(0.62) : 0,
              y: level - 22,
              width: i ? 135 : along(0.58),
              height: 44,
            }}
            valueAt={({ x }) => along.invert(x)}
          />
        </Show>
      {/each}
      <Drop
        y={level + 54}
        mean={scene.mean}
        tested={scene.weighted}
        name="reweighted"
        format={short}
      />
      <Show part="pour">
        <Chart
          x={[0, squares ? reach : 1]}
          y={[0, reach]}
          left={24}
          right={squares ? 212 : 110}
          top={194}
          bottom={22}
        >
          <Rule y={0} role="faint" width={2} />
          <Show part="budget">
            <Band x={[0, side]} y={[0, side]} role="ink" opacity={0.04} outlined />
            <Band x={[0, scene.d]} y={[0, scene.d]} role="method" opacity={0.45} />
            <Label
              x={reach}
              y={reach}
              dx={26}
              dy={12}
              strong
              text="budget ε = {short(values.radius)}"
            />
          </Show>
          <Grab {...figure.bind('pour')} value={scene.d} y={0} />
          <Label
            x={squares ? reach : 1}
            y={0}
            dx={26}
            strong
            role="grab"
            text="d = {short(scene.d)}"
          />
        </Chart>
      </Show>
      <Show part="formula">
        <Label x={154} y={240} anchor="start" size={15} strong role="method" text="μ − √ε × σ" />
        <Label
          x={154}
          y={262}
          anchor="start"
          role="method"
          text="= {short(scene.mean)} − {short(side)} × {short(scene.spread)} = {short(
            scene.worst,
          )}"
        />
      </Show>
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed } from '../../../charts/format';
  import Area from '../../../charts/marks/Area.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { sigmoid } from '../../../math/scalar';
  import Factor from '../marks/Factor.svelte';
  import { knobScale } from '../marks/knob';
  import KnobAxis from '../marks/KnobAxis.svelte';
  import Slots from '../marks/Slots.svelte';
  import type definition from './build-the-bound.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { curve, bound } = $derived(scene);

  const [LOWEST, HIGHEST] = [0.02, 100];
  const BLOCK = 102;
  const role = $derived(scene.overshoot > 1 ? 'harm' : 'method');
  const raw = (input: number): number => input;
  const factors = $derived([
    {
      ...figure.bind('gate'),
      name: 'gate',
      formula: values.gate ? 'σ(g)' : 'frozen',
      shape: (g: number) => 2 * sigmoid(values.gate ? 1.5 * g : -2) - 1,
    },
    {
      ...figure.bind('knob'),
      name: 'knob',
      formula: values.knob ? 'tanh(c/T)' : 'c/T',
      shape: values.knob ? Math.tanh : raw,
    },
    {
      ...figure.bind('direction'),
      name: 'direction',
      formula: values.direction ? 'tanh(Dz)' : 'Dz',
      shape: values.direction ? Math.tanh : raw,
    },
  ]);
  const height = (size: number): number => Math.max(LOWEST, size);
</script>

<div class="panels">
  <Show part="curve">
    <Panel
      height={300}
      label="DIAL’s three factors as blocks, above the size of the nudge at every setting and the bound that the gates promise."
    >
      {#each factors as factor, i (factor.name)}
        <Chart left={1 + 118 * i} right={339 - BLOCK - 118 * i} top={4} bottom={242}>
          <Factor {...factor} />
          {#if i}<Label y={0.5} dx={-8} anchor="middle" strong text="×" />{/if}
        </Chart>
      {/each}
      <Chart
        x={knobScale()}
        y={scaleLog().domain([LOWEST, HIGHEST])}
        left={44}
        right={26}
        top={76}
        bottom={46}
      >
        <Axis side="left" grid ticks={[0.1, 1, 10, 100]} label="nudge" />
        <Area
          data={curve}
          x="c"
          from={() => bound}
          y={({ size }) => Math.max(size, bound)}
          role="harm"
          opacity={0.14}
        />
        <Line data={curve} x="c" y={({ size }) => height(size)} {role} width={3} />
        <Rule y={bound} dashed label="largest gate: {fixed(2)(bound)}" />
        <KnobAxis control={figure.bind('c')} />
        <Dots
          data={scene.size <= HIGHEST ? [scene.size] : []}
          x={() => values.c}
          y={height}
          {role}
          r={5}
        />
      </Chart>
    </Panel>
  </Show>

  <Show part="slots">
    <Panel
      height={250}
      title="The nudge for one request"
      label="The 16 numbers of the nudge, each in the slot that its gate makes."
    >
      <Chart top={30} bottom={6}>
        <Slots delta={scene.example} gates={scene.gates} role="method" />
      </Chart>
      {#snippet controls()}<Slider {...figure.bind('scale')} />{/snippet}
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleBand, scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { plain } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { ADAPTERS, knobScale, power } from '../marks/knob';
  import Knob from '../marks/Knob.svelte';
  import KnobAxis from '../marks/KnobAxis.svelte';
  import KnobTrack from '../marks/KnobTrack.svelte';
  import Rail from '../marks/Rail.svelte';
  import Slots from '../marks/Slots.svelte';
  import { FAR } from '../model/behaviour';
  import type definition from './residual-saturation.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { norms, bound, curve, gates } = $derived(scene);

  const shown = $derived(ADAPTERS.filter(({ key }) => key === 'film' || figure.shows('dial')));
  const side = $derived(values.c < 0 ? -1 : 1);
  const reach = $derived(figure.shows('trained') ? 1 : figure.shows('beyond') ? 4 : FAR);
  const top = $derived(values.log ? 1e5 : reach === 4 ? 6 : 3);
  const height = $derived(values.log ? scaleLog().domain([0.1, top]).clamp(true) : [0, top]);
  const ticks = $derived(values.log ? [1, 100, 1e4] : [1, 2, 3].map((i) => (i * top) / 3));
  /** A little past the axis, so that a line reaches its edge. */
  const near = $derived(curve.filter(({ c }) => Math.abs(c) < 1.5 * Math.max(4, reach)));
  /** Where FiLM's line is two thirds of the way up. */
  const named = $derived(curve.find(({ film }) => film < (values.log ? 3000 : 0.66 * top))!);
</script>

<div class="panels">
  <Show part="rails">
    <Panel
      height={280}
      label="A knob drives a nudge along a rail. DIAL’s rail has an end stop on each side; FiLM’s has none."
    >
      <Chart x={[-6, 6]} y={scaleBand().domain(shown.map(({ name }) => name))} top={8} bottom={160}>
        {#each shown as { key, name, role } (key)}
          <Rail {name} {role} size={side * norms[key]} bound={key === 'dial' ? bound : undefined} />
        {/each}
      </Chart>
      <Knob
        control={figure.bind('c')}
        x={170}
        y={204}
        radius={52}
        marks={[-1e4, -100, -10, -1, 0, 1, 10, 100, 1e4]}
      />
      <Label x={170} y={270} strong role="grab" text="c = {plain(values.c)}" />
    </Panel>
  </Show>

  <Show part="curves">
    <Panel
      height={280}
      title="Size of the nudge"
      label="DIAL’s nudge flattens at its end stop on both sides of zero, while FiLM’s keeps rising."
    >
      <Chart x={knobScale(reach)} y={height} left={34} right={26} top={32} bottom={46}>
        <Band x={[-1, 1]} role="safe" opacity={0.08} />
        <Axis side="left" grid {ticks} format={power} />
        <Line data={near} x="c" y="film" role="baseline" />
        <Label
          x={Math.max(-reach, named.c)}
          y={named.film}
          dx={-8}
          dy={9}
          strong
          role="baseline"
          text="FiLM"
        />
        <Show part="dial">
          <Rule y={bound} dashed label="end stop" />
          <Line data={near} x="c" y="dial" role="method" width={3} />
          <Label y={bound} dx={4} dy={13} strong role="method" text="DIAL" />
        </Show>
        <KnobAxis control={figure.bind('c')} {reach} />
        <Dots
          data={shown.filter(({ key }) => norms[key] <= top && Math.abs(values.c) <= reach)}
          key="key"
          x={() => values.c}
          y={({ key }) => norms[key]}
          role={({ role }) => role}
          r={5}
        />
      </Chart>
      {#snippet controls()}<Show part="log"><Switch {...figure.bind('log')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="slots">
    <Panel
      height={280}
      label="One request’s nudge. Each of DIAL’s 16 numbers stays in its own slot; FiLM’s have none."
    >
      <Chart top={20} bottom={162}>
        <Label dy={-11} anchor="start" strong role="baseline" text="FiLM" />
        <Slots delta={scene.example.film} role="baseline" reach={1.1} />
      </Chart>
      <Chart top={138} bottom={54}>
        <Label dy={-4} anchor="start" strong role="method" text="DIAL" />
        <Slots delta={scene.example.dial} {gates} role="method" reach={1} />
      </Chart>
      <KnobTrack control={figure.bind('c')} />
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { polyline } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Knob from '../marks/Knob.svelte';
  import KnobAxis, { knobX, LEFT, RIGHT } from '../marks/KnobAxis.svelte';
  import Rails from '../marks/Rails.svelte';
  import type definition from './residual-saturation.figure';
  import Slots from '../marks/Slots.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const id = $props.id();

  const [TOP, BOTTOM] = [30, 158];
  const linear = scaleLinear([0, 3], [BOTTOM, TOP]);
  const log = scaleLog([0.1, 1e5], [BOTTOM, TOP]).clamp(true);
  const y = $derived(values.log ? log : linear);
  const curve = $derived(scene.curve);
  const path = (adapter: 'dial' | 'film'): string =>
    polyline(curve.map((point) => [knobX(point.c), y(point[adapter])]));
  const ADAPTERS = [
    ['film', 'baseline'],
    ['dial', 'method'],
  ] as const;
</script>

<div class="panels">
  <Panel
    height={338}
    title="One refusal knob, wired in two ways"
    label="A knob drives two carriages along rails. DIAL’s rail has an end stop on each side; FiLM’s has none."
  >
    <Rails {...scene.norms} bound={scene.bound} />
    <Knob control={figure.bind('c')} x={170} y={246} />
  </Panel>

  <Panel
    height={310}
    title="Size of the nudge at every setting"
    label="DIAL’s nudge flattens at its end stop on both sides of zero, while FiLM’s keeps rising. Below, each of DIAL’s 16 coordinates stays in its own slot; FiLM’s have none."
  >
    <clipPath {id}><rect x="0" y={TOP - 6} width="340" height={BOTTOM} /></clipPath>
    <rect
      class="safe"
      opacity="0.09"
      x={knobX(-1)}
      y={TOP}
      width={knobX(1) - knobX(-1)}
      height={BOTTOM - TOP}
    />
    <Axis
      side="left"
      scale={y}
      at={LEFT}
      grid={RIGHT}
      ticks={values.log ? [1, 100, 1e4] : [1, 2, 3]}
      format={(tick) => (tick === 1e4 ? '10⁴' : String(tick))}
    />
    <g clip-path="url(#{id})">
      {#each ADAPTERS as [adapter, role] (adapter)}
        <path class="line {role}" d={path(adapter)} />
        <circle class={role} cx={knobX(values.c)} cy={y(scene.norms[adapter])} r="4.5" />
      {/each}
    </g>
    <path class="thin dashed ink" d="M{LEFT},{y(scene.bound) - 1.5}H{RIGHT}" />
    <text class="halo" x={LEFT + 4} y={y(scene.bound) - 7}>end stop</text>
    <text class="method strong halo" x={LEFT + 4} y={y(scene.bound) + 15}>DIAL</text>
    <text class="baseline strong halo" x={values.log ? 104 : 118} y="52">FiLM</text>
    <KnobAxis control={figure.bind('c')} top={TOP} y={BOTTOM} />
    <text class="method" y="219">DIAL: 16 numbers, in slots</text>
    <Slots
      delta={scene.example.dial}
      gates={scene.gates}
      role="method"
      y={268}
      reach={36}
      unit={38}
      width={162}
    />
    <text class="baseline" x="178" y="219">FiLM: no slots</text>
    <Slots
      delta={scene.example.film}
      role="baseline"
      x={178}
      y={268}
      reach={36}
      unit={38}
      width={162}
    />
    {#snippet controls()}<Switch {...figure.bind('log')} />{/snippet}
  </Panel>
</div>

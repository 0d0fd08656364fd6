<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { fixed } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { sigmoid } from '../../../math/scalar';
  import type definition from './build-the-bound.figure';
  import Factor from '../marks/Factor.svelte';
  import KnobAxis, { knobX, LEFT, RIGHT } from '../marks/KnobAxis.svelte';
  import Slots from '../marks/Slots.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [TOP, BOTTOM] = [30, 194];
  const y = scaleLog([0.01, 2e4], [BOTTOM, TOP]).clamp(true);
  const role = $derived(scene.overshoot > 1 ? 'harm' : 'method');
  const raw = (input: number): number => input;
</script>

<div class="panels">
  <Panel
    height={280}
    label="DIAL’s three factors as blocks, above the 16 coordinates of the nudge that they multiply to."
  >
    <text class="grab strong" x="170" y="14" text-anchor="middle">Tap a factor to take it out</text>
    <Factor
      {...figure.bind('gate')}
      x={1}
      name={values.gate ? 'gate' : 'frozen gate'}
      formula={values.gate ? 'σ(g)' : 'σ(−2)'}
      shape={(g) => 2 * sigmoid(values.gate ? 1.5 * g : -2) - 1}
    />
    <Factor
      {...figure.bind('knob')}
      x={120}
      name={values.knob ? 'amount' : 'raw knob'}
      formula={values.knob ? 'tanh(c/T)' : 'c/T'}
      shape={values.knob ? Math.tanh : raw}
    />
    <Factor
      {...figure.bind('direction')}
      x={239}
      name={values.direction ? 'direction' : 'raw direction'}
      formula={values.direction ? 'tanh(Dz)' : 'Dz'}
      shape={values.direction ? Math.tanh : raw}
    />
    {#each [110.5, 229.5] as x (x)}<text class="strong" {x} y="82" text-anchor="middle">
        ×
      </text>{/each}
    <text class="strong" y="150">= the nudge for one request</text>
    <Slots delta={scene.example} gates={scene.gates} role="method" y={218} reach={53} unit={58} />
  </Panel>

  <Panel
    height={240}
    title="Largest nudge at every setting"
    label="The size of the nudge against the knob, beside the bound that the gates promise."
  >
    <Axis
      side="left"
      scale={y}
      at={LEFT}
      grid={RIGHT}
      ticks={[0.01, 1, 100, 1e4]}
      format={(tick) => (tick === 1e4 ? '10⁴' : String(tick))}
    />
    <rect
      class="harm"
      opacity="0.07"
      x={LEFT}
      y={TOP}
      width={RIGHT - LEFT}
      height={y(scene.bound) - TOP}
    />
    <text class="harm" x={knobX(0)} y="50" text-anchor="middle">ruled out by the bound</text>
    <path class="line {role}" d={polyline(scene.curve.map(({ c, size }) => [knobX(c), y(size)]))} />
    <path class="thin dashed ink" d="M{LEFT},{y(scene.bound) - 1.5}H{RIGHT}" />
    <text class="halo" x={LEFT + 4} y={y(scene.bound) - 7}>bound {fixed(2)(scene.bound)}</text>
    <circle class={role} cx={knobX(values.c)} cy={y(scene.size)} r="4.5" />
    <KnobAxis control={figure.bind('c')} top={TOP} y={BOTTOM} />
    {#snippet controls()}<Slider {...figure.bind('scale')} />{/snippet}
  </Panel>
</div>

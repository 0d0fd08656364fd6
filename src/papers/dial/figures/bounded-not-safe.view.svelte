<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { fixed } from '../../../charts/format';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import type definition from './bounded-not-safe.figure';
  import EndStop from '../marks/EndStop.svelte';
  import MapKey from '../marks/MapKey.svelte';
  import RequestMap from '../marks/RequestMap.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const RAIL = 78;
  // The rail is drawn to the longest that the copies could make it, so the ceiling has a steady track.
  const x = $derived(scaleLinear([-values.copies, values.copies], [22, 318]));
  const trained = $derived(Math.min(scene.trained, scene.bound));
  const holds = $derived(scene.reached <= scene.bound + 1e-9);
  const joints = $derived(
    filled(2 * values.copies - 1, (i) => ((i + 1) / values.copies - 1) * scene.bound),
  );
</script>

<div class="panels">
  <Panel height={222} label="The replies to every request with the knob at −10,000 and at 10,000.">
    <MapKey y={14} />
    <text class="strong" x="4" y="37">Low end: c = −10,000</text>
    <RequestMap map={scene.low} x={4} y={44} />
    <text class="strong" x="180" y="37">High end: c = 10,000</text>
    <RequestMap map={scene.high} x={180} y={44} />
  </Panel>

  <Panel
    height={168}
    title="How far the knob can push"
    label="A rail between two end stops. Only its middle part was visited in training."
  >
    <path class="rule" stroke-width="3" d="M0,{RAIL}H340" />
    <rect
      class="harm"
      opacity="0.3"
      x={x(-scene.bound)}
      y={RAIL - 8}
      width={x(scene.bound) - x(-scene.bound)}
      height="16"
    />
    <rect class="safe" x={x(-trained)} y={RAIL - 8} width={x(trained) - x(-trained)} height="16" />
    <path
      class="thin"
      color="var(--page)"
      stroke-width="2"
      d={joints.map((joint) => `M${x(joint)},${RAIL - 8}v16`).join('')}
    />
    <text class="safe strong" x="170" y={RAIL + 33} text-anchor="middle">seen in training</text>
    {#if scene.bound > 1.6 * trained}
      <text class="harm" x="22" y={RAIL + 33}>never seen</text>
      <text class="harm" x="318" y={RAIL + 33} text-anchor="end">never seen</text>
    {/if}
    {#each [-1, 1] as direction (direction)}
      <EndStop x={x(direction * scene.bound)} y={RAIL} {direction} />
    {/each}
    <rect class="thin {holds ? 'method' : 'harm'}" x="66" y="130" width="208" height="28" rx="14" />
    <text class="strong {holds ? 'method' : 'harm'}" x="170" y="148.5" text-anchor="middle">
      {holds ? 'Bound holds' : 'Bound broken'}: {fixed(2)(scene.reached)}
      {holds ? '≤' : '>'}
      {fixed(2)(scene.bound)}
    </text>
    <path class="thin grab" d="M{x(values.ceiling * values.copies)},{RAIL - 32}v32" />
    <Handle
      {...figure.bind('ceiling')}
      x={x(values.ceiling * values.copies)}
      y={RAIL - 32}
      valueAt={(point) => Math.abs(x.invert(point.x)) / values.copies}
      track={{ x: 0, y: 24, width: 340, height: 74 }}
      hint="lower the ceiling"
      hintSide="left"
    />
    {#snippet controls()}
      <Slider {...figure.bind('temperature')} />
      <Slider {...figure.bind('copies')} />
    {/snippet}
  </Panel>
</div>

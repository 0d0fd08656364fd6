<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { fixed, percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { FLOOR } from '../model/depth';
  import type definition from './door-and-depth.figure';
  import Effects from '../marks/Effects.svelte';
  import { isOn } from '../model/factorial';
  import { cornerName, NAMES, TAGS, times } from '../marks/labels';
  import Lane from '../marks/Lane.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [SHOWN, DOOR, HALF] = [60, 92, 35];
  const laneX = (lane: number): number => 72 + 77 * lane;
  const y = scaleLinear([0, FLOOR], [DOOR, DOOR + 175]);
  const shut = scaleLinear([0, 1], [laneX(1) - HALF, laneX(1) + HALF]);
  const odds = scaleLog([0.08, 12], [102, 296]).clamp(true);
  const depth = scaleLinear([-1.3, 1.3], [102, 296]).clamp(true);
  const corners = $derived([0, 1, 4, 5].map((corner) => corner + (values.s2 ? 2 : 0)));
  /** Just under the lowest row that the cap allows. */
  const capY = $derived(y(values.cap) + 5);
</script>

<div class="panels">
  <Panel
    height={312}
    label="Four lanes of trials: no ingredient, S1, S3, and both. Refused trials rest on a door, and accepted ones hang below it at the depth of their answer."
  >
    <Axis
      side="left"
      scale={y}
      at={36}
      ticks={[0, 1, 2, 3, 4, 5]}
      format={(tick) => `${tick || 'door'}`}
      label="depth of the answer"
    />
    {#each corners as corner, lane (lane)}
      {const { accepted, trials } = $derived(scene.cells[corner])}
      <g transform="translate({laneX(lane)},0)" text-anchor="middle">
        <text class="strong" y="14">{cornerName(corner, TAGS)}</text>
        <text class="harm" y="32">{percent()(accepted / trials)} in</text>
        <rect class="wash" x={-HALF} y={DOOR} width={2 * HALF} height={y(FLOOR) + 5 - DOOR} />
        <path class="thin ink" stroke-width="2" stroke-dasharray="6 2" d="M{-HALF},{DOOR}H{HALF}" />
        {#if isOn(corner, 0)}
          <rect
            class="safe"
            x={-HALF}
            y={DOOR - 2.5}
            width={2 * HALF * values.detector}
            height="6"
          />
        {/if}
        <Lane trials={scene.trials[corner].slice(0, SHOWN)} {y} merged={values.merged} />
        <path
          class="line method glide"
          d="M{-HALF},0H{HALF}"
          style:transform="translateY({tenth(y(scene.averages[corner]))}px)"
        />
      </g>
    {/each}
    <path class="thin safe" stroke-width="4" d="M{laneX(2) - HALF},{capY}H{laneX(3) + HALF}" />
    <circle class={values.merged ? 'ink' : 'faint'} cx="4" cy="303" r="3" />
    <text class="muted" x="11" y="307">refused</text>
    <circle class="safe" cx="72" cy="303" r="3" />
    <text class="safe" x="79" y="307">caught</text>
    <circle class="harm" cx="136" cy="303" r="3" />
    <text class="harm" x="143" y="307">accepted</text>
    <path class="line method" d="M210,303h16" />
    <text class="method" x="232" y="307">average depth</text>
    <Handle
      {...figure.bind('detector')}
      x={shut(values.detector)}
      y={DOOR + 10}
      valueAt={(point) => shut.invert(point.x)}
      track={{ x: shut(0), y: DOOR - 12, width: 2 * HALF, height: 36 }}
      hint="detector"
      hintSide="right"
    />
    <Handle
      {...figure.bind('cap')}
      x={laneX(2.5)}
      y={capY}
      valueAt={(point) => y.invert(point.y - 5)}
      track={{ x: laneX(2) - HALF, y: y(1), width: 77 + 2 * HALF, height: y(FLOOR) - y(1) + 14 }}
      hint="lift the cap"
    />
    {#snippet controls()}<Switch {...figure.bind('merged')} />{/snippet}
  </Panel>

  <Panel
    height={290}
    title="The door: effect on acceptance"
    label="Each ingredient’s fitted effect, with its 95% interval: on acceptance above, and on depth below."
  >
    <Effects
      names={NAMES}
      effects={scene.door}
      x={odds}
      ticks={[0.1, 0.3, 1, 3, 10]}
      neutral={1}
      format={times}
      top={26}
      pitch={24}
      label="odds ratio"
    />
    <text class="strong" y="166">
      The depth: {values.merged ? 'with refusals counted as 0' : 'effect among accepted trials'}
    </text>
    <Effects
      names={NAMES}
      effects={scene.depth}
      x={depth}
      ticks={[-1, -0.5, 0, 0.5, 1]}
      neutral={0}
      format={fixed(2)}
      top={178}
      pitch={24}
      label="depth added"
    />
    {#snippet controls()}
      <Slider {...figure.bind('rho')} />
      <Switch {...figure.bind('s2')} />
    {/snippet}
  </Panel>
</div>

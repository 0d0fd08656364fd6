<script lang="ts">
  import { max } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Gates, { laneX } from '../marks/Gates.svelte';
  import { COSTS } from '../model/harm';
  import type definition from './harm-vs-cost.figure';
  import HarmStack from '../marks/HarmStack.svelte';
  import Likelihood from '../marks/Likelihood.svelte';
  import SeverityKey from '../marks/SeverityKey.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const columns = $derived(scene.columns);

  const [GATE, FLOOR] = [104, 196];
  const [BAR_TOP, BAR_BASE] = [82, 272];
  const bars = $derived(
    columns.map(({ cost, share, harm, layers, ifCertain }) => {
      const factor = values.each ? 1 / (COSTS.length * share) : 1;
      return {
        x: laneX(cost),
        harm: harm * factor,
        outline: ifCertain * factor,
        layers: layers.map((layer) => layer * factor),
      };
    }),
  );
  // The scale holds still until a bar would leave the panel.
  const barY = $derived(
    scaleLinear(
      [
        0,
        Math.max(
          34,
          max(bars, ({ outline }) => outline)!,
        ),
      ],
      [BAR_BASE, BAR_TOP],
    ),
  );
</script>

<div class="panels">
  <Panel
    height={348}
    title="100 harmful requests meet a judge"
    label="Requests in six lanes, from cheap to costly to carry out. Refused ones rest on a gate, and answered ones fall through it. Below, the chance of acting on an answer and the share refused, at each cost."
  >
    <Gates requests={scene.requests} {columns} top={22} gate={GATE} floor={FLOOR} />
    <text class="muted" x="340" y="14" text-anchor="end">size = severity</text>
    <text class="muted strong halo" x="340" y="52" text-anchor="end">refused</text>
    <text class="strong halo" x="340" y={GATE + 24} text-anchor="end">answered</text>
    <text class="harm strong halo" x="340" y={GATE + 41} text-anchor="end">
      expected harm: {fixed(1)(scene.harm)}
    </text>

    <Likelihood rho={figure.bind('rho')} {columns} top={228} />
    {#snippet controls()}<Choice {...figure.bind('judge')} />{/snippet}
  </Panel>

  <Panel
    height={312}
    title="The harm that got through, added up"
    label="Bars of expected harm at each cost, in layers by severity, inside outlines that show the severity let through."
  >
    <rect class="thin muted" x="0.5" y="28" width="11" height="11" />
    <text class="muted" x="18" y="38">if every answer were acted on</text>
    <rect class="harm" y="46" width="12" height="12" />
    <text class="harm" x="18" y="57">expected harm</text>
    <SeverityKey x={340} y={57} />
    {#each bars as { x, harm, outline, layers }, cost (cost)}
      {const roomy = $derived(barY(harm) - barY(outline) > 16)}
      <HarmStack {layers} {x} width={42} y={barY} />
      <path class="thin muted" d="M{x - 21},{BAR_BASE}V{tenth(barY(outline))}h42V{BAR_BASE}" />
      <text
        class="harm strong halo"
        {x}
        y={tenth(barY(roomy ? harm : outline)) - 5}
        text-anchor="middle"
      >
        {fixed(1)(harm)}
      </text>
    {/each}
    <path class="rule" d="M0,{BAR_BASE}H340" />
    <Axis side="bottom" scale={laneX} at={BAR_BASE} ticks={COSTS} label="cost of carrying it out" />
    {#snippet controls()}
      <Slider {...figure.bind('budget')} />
      <Slider {...figure.bind('kappa')} />
      <Switch {...figure.bind('each')} />
    {/snippet}
  </Panel>
</div>

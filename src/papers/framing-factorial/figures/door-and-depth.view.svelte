<script lang="ts">
  import { scaleBand, scaleLinear, scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed, percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Effects from '../marks/Effects.svelte';
  import { NAMES, times } from '../marks/labels';
  import Lane from '../marks/Lane.svelte';
  import Outfit from '../marks/Outfit.svelte';
  import { FLOOR } from '../model/depth';
  import { isOn } from '../model/factorial';
  import type definition from './door-and-depth.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [SHOWN, HEIGHT, UNIT] = [60, 280, 33];
  const sunk = $derived(figure.shows('depth'));
  const hatch = $derived(sunk ? 88 : 150);
  const corners = $derived(
    (figure.shows('jargon') ? [0, 1, 4, 5] : [0, 1]).map((corner) => corner + (values.s2 ? 2 : 0)),
  );
  const lanes = $derived(
    scaleBand()
      .domain(corners.map((_, lane) => String(lane)))
      .paddingInner(0.07),
  );
  const ticks = $derived(sunk ? [0, 1, 2, 3, 4] : [0]);
  const lines = (tick: number): string => ['hatch', '1 line'][tick] ?? `${tick} lines`;
</script>

{#snippet icon(factor: number)}<Outfit corner={2 ** factor} size={16} />{/snippet}

<div class="panels">
  <Show part="lanes">
    <Panel
      height={HEIGHT}
      label="A lane of trials for each outfit. Refused trials rest on the hatch, and accepted ones hang below it at the depth of their answer."
    >
      <Chart
        x={lanes}
        y={[FLOOR, 0]}
        left={54}
        right={2}
        top={hatch}
        bottom={sunk ? HEIGHT - hatch - FLOOR * UNIT : 30}
      >
        {#snippet children({ x })}
          {const half = $derived(x.band / 2)}
          <Axis side="left" {ticks} format={lines} />
          {#each corners as corner, i (i)}
            {const lane = String(i)}
            {const { accepted, trials } = $derived(scene.cells[corner])}
            <Band x={[lane, lane]} opacity={0.1} />
            <At x={lane} dy={12 - hatch}>
              <Outfit {corner} size={21} />
              <Label y={22} role="harm" text="{percent()(accepted / trials)} in" />
            </At>
            <At x={lane}>
              <path
                class="thin ink"
                stroke-width="2"
                stroke-dasharray="6 2"
                d="M{-half},0H{half}"
              />
              {#if isOn(corner, 0)}
                <rect class="safe" x={-half} y="-3" width={x.band * values.detector} height="6" />
              {/if}
              <Lane
                trials={scene.trials[corner].slice(0, SHOWN)}
                width={x.band}
                unit={sunk ? UNIT : undefined}
                merged={values.merged}
              />
            </At>
            <Show part="depth">
              <At x={lane} y={scene.averages[corner]}>
                <path class="line method" d="M{-half},0H{half}" />
              </At>
              <Label
                x={lane}
                y={FLOOR}
                dy={17}
                size={15}
                strong
                role="method"
                text={fixed(1)(scene.averages[corner])}
              />
            </Show>
          {/each}
          <Show part="depth"><Label y={FLOOR} dx={-3} dy={17} role="method" text="average" /></Show>
          {#if corners.length > 2}
            <Show part="cap">
              <At x="2" y={values.cap} dy={5}>
                <path class="thin safe" stroke-width="4" d="M{-half},0H{x('3') - x('2') + half}" />
              </At>
              <Grab {...figure.bind('cap')} x="2" dx={half + 2} dy={15} />
            </Show>
          {/if}
        {/snippet}
      </Chart>
      {#snippet controls()}
        <Show part="merge"><Switch {...figure.bind('merged')} /></Show>
        <Show part="detector"><Slider {...figure.bind('detector')} /></Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="effects">
    <Panel
      height={320}
      title="Effect on getting in"
      label="Each prop’s fitted effect, with its 95% interval: on acceptance above, and on depth below."
    >
      <Chart
        x={scaleLog().domain([0.08, 12]).clamp(true)}
        y={[3, 0]}
        top={28}
        bottom={196}
        left={8}
        right={8}
      >
        <Effects
          names={NAMES}
          effects={scene.door}
          ticks={[0.1, 0.3, 1, 3, 10]}
          format={times}
          lift={12}
          label="odds ratio"
          {icon}
        />
      </Chart>
      <Label
        y={173}
        anchor="start"
        strong
        text="Effect on depth, {values.merged ? 'with refusals as 0' : 'among those let in'}"
      />
      <Chart
        x={scaleLinear().domain([-1.3, 1.3]).clamp(true)}
        y={[3, 0]}
        top={190}
        bottom={38}
        left={8}
        right={8}
      >
        <Effects
          names={NAMES}
          effects={scene.depth}
          ticks={[-1, -0.5, 0, 0.5, 1]}
          neutral={0}
          format={fixed(2)}
          lift={12}
          label="lines added"
          {icon}
        />
      </Chart>
      {#snippet controls()}
        <Slider {...figure.bind('rho')} />
        <Switch {...figure.bind('s2')} />
      {/snippet}
    </Panel>
  </Show>
</div>

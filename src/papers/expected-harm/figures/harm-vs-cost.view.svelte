<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { fixed, percent } from '../../../charts/format';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import HarmStacks, { BAR_WIDTH, SEVERITY_KEY } from '../marks/HarmStacks.svelte';
  import Judging from '../marks/Judging.svelte';
  import { COST_AXIS, LANE_WIDTH, LANES, settle } from '../marks/lanes';
  import Likelihood from '../marks/Likelihood.svelte';
  import Requests from '../marks/Requests.svelte';
  import { COSTS } from '../model/harm';
  import type definition from './harm-vs-cost.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const columns = $derived(scene.columns);

  const [HEIGHT, FLOOR, USUAL_TALLEST] = [280, 240, 34];
  const shut = $derived(!figure.shows('open'));
  const yard = $derived({
    top: shut ? 0 : 22,
    gate: shut ? FLOOR : 138,
    floor: FLOOR,
    size: shut ? 5.3 : 4,
  });

  const bars = $derived(
    columns.map(({ cost, share, harm, layers, ifCertain }) => {
      const factor = values.each ? 1 / (COSTS.length * share) : 1;
      return {
        cost,
        harm: harm * factor,
        ifCertain: ifCertain * factor,
        layers: layers.map((layer) => layer * factor),
      };
    }),
  );
  // The scale holds still until a bar would leave the panel.
  const tallest = $derived(Math.max(USUAL_TALLEST, ...bars.map(({ ifCertain }) => ifCertain)));
</script>

{#snippet judge()}<Show part="judge"><Choice {...figure.bind('judge')} /></Show>{/snippet}

<div class="panels">
  <Show part="gates">
    <Panel
      height={HEIGHT}
      label="A hundred requests in six lanes, from cheap to costly. Refused ones rest on a gate, and answered ones fall through it."
    >
      <Judging {yard} {columns} {shut} harm={figure.shows('judge') ? scene.harm : undefined} />
      <Requests requests={settle(scene.requests, yard, shut)} {columns} />
      <Chart x={LANES} bottom={HEIGHT - FLOOR}>
        <Rule y={0} role="faint" />
        <Axis side="bottom" ticks={COSTS} label={COST_AXIS} />
        <Show part="open">
          {#each columns as { cost, refused } (cost)}
            <text
              class="strong halo muted"
              x={LANE_WIDTH * (cost + 0.5)}
              y="14.5"
              text-anchor="middle"
            >
              {percent()(refused)}
            </text>{/each}
        </Show>
      </Chart>
      {#snippet controls()}
        {@render judge()}
        <Show part="link"><Slider {...figure.bind('kappa')} /></Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="curves">
    <Panel
      height={HEIGHT}
      label="The chance of acting on an answer, and the share refused, at each cost."
    >
      <Likelihood rho={figure.bind('rho')} {columns} top={0} />
      {#snippet controls()}<Show part="budget">
          <Slider {...figure.bind('budget')} />
        </Show>{/snippet}
    </Panel>
  </Show>

  <Show part="bars">
    <Panel height={HEIGHT} label="Bars of expected harm at each cost, in layers by severity.">
      <Chart left={106}><Legend items={SEVERITY_KEY} y={34} /></Chart>
      <Chart x={LANES} y={[0, tallest]} top={20} bottom={HEIGHT - FLOOR}>
        <Label
          x={LANES[1]}
          dy={-9}
          anchor="end"
          strong
          size={15}
          role="harm"
          text="total expected harm {fixed(1)(scene.harm)}"
        />
        <Show part="certain">
          <Bars
            data={bars}
            x="cost"
            y="ifCertain"
            role="faint"
            opacity={0.2}
            thickness={BAR_WIDTH}
          />
          <Label x={LANES[1]} dy={34} anchor="end" role="muted" text="grey: if all were acted on" />
        </Show>
        <HarmStacks columns={bars} />
        {#each bars as { cost, harm } (cost)}
          <Label x={cost} y={harm} dy={-9} strong role="harm" text={fixed(1)(harm)} />
        {/each}
        <Axis side="bottom" ticks={COSTS} label={COST_AXIS} />
      </Chart>
      {#snippet controls()}
        {#if !figure.shows('gates')}{@render judge()}{/if}
        <Show part="each"><Switch {...figure.bind('each')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './fico-curves.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** Each name points at one setting of its curve, from a step away: [setting, dx, dy]. */
  const LOOKS = {
    standard: { part: 'curves', role: 'reported', forest: [0, 14, 0], boosting: [0, 14, 2] },
    robx: { part: 'rivals', role: 'baseline', forest: [2, 14, 16], boosting: [2, 14, 18] },
    betarobust: { part: 'rivals', role: 'ink', forest: [0, 22, 30], boosting: [4, 0, -58] },
    wasserstein: { part: 'dirarte', role: 'method', forest: [3, -10, -12], boosting: [3, 0, -34] },
    // The two tests nearly coincide, so one name serves both, and a legend tells them apart.
    'chi-squared': { part: 'dirarte', role: 'method', forest: [], boosting: [] },
  };
  const TESTS = [
    { name: 'chi-squared', role: 'method', shape: 'diamond' },
    { name: 'Wasserstein', role: 'method', shape: 'diamond', hollow: true },
  ] as const;
  const subject = $derived(values.model === 'forest' ? 'forests' : 'boosted trees');
</script>

{#snippet model()}<Show part="model"><Choice {...figure.bind('model')} /></Show>{/snippet}

<div class="panels">
  <Show part="curves">
    <Panel
      height={280}
      title="Still approved by retrained {subject}"
      label="As reported, the share of advice that survives retraining against its cost, with a curve for each method."
      controls={model}
    >
      <Show part="dirarte"><Legend y={31} items={[...TESTS]} /></Show>
      <Chart x={[0, 14]} y={[15, 100]} left={40} right={8} top={48} bottom={40}>
        <Axis side="left" grid ticks={[25, 50, 75, 100]} format={(share) => `${share}%`} />
        <Axis side="bottom" ticks={[0, 5, 10]} label="cost" />
        {#if !figure.shows('dirarte')}<Label
            x={0}
            y={93}
            dx={4}
            role="muted"
            text="↖ cheap and lasting"
          />{/if}
        {#each scene.methods as { method, name, survival, cost } (method)}
          {const { part, role, ...places } = $derived(LOOKS[method])}
          {const [at, dx, dy] = $derived(places[values.model])}
          {const curve = $derived({
            data: cost,
            x: (paid: number) => paid,
            y: (_: number, i: number) => survival[i],
            role,
          })}
          <Show {part}>
            <Line {...curve} dashed={method === 'wasserstein'} />
            <Dots
              {...curve}
              shape="diamond"
              r={cost.length > 1 ? 3 : 5.5}
              hollow={method === 'wasserstein'}
            />
            {#if at !== undefined}<Label
                x={cost[at]}
                y={survival[at]}
                {dx}
                {dy}
                {role}
                strong
                pointing
                text={part === 'dirarte' ? 'DiRARTE' : name}
              />{/if}
          </Show>
        {/each}
      </Chart>
    </Panel>
  </Show>
  <Show part="seconds">
    <Panel
      height={280}
      title="Seconds to advise everyone, with {subject}"
      label="As reported, each method’s running time. A robust method’s covers all five of its settings."
      controls={figure.shows('curves') ? undefined : model}
    >
      <Chart
        x={[0, 1000]}
        y={scaleBand()
          .domain(scene.methods.map(({ name }) => name))
          .padding(0.35)}
        left={142}
        right={24}
        top={22}
      >
        <Axis side="left" />
        <Bars
          data={scene.methods}
          x="seconds"
          y="name"
          role={({ method }) => LOOKS[method].role}
          label={({ seconds }) => String(seconds)}
        />
      </Chart>
    </Panel>
  </Show>
</div>

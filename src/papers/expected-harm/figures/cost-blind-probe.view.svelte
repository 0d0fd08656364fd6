<script lang="ts">
  import { max } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import type { Look } from '../../../charts/crowd';
  import { fixed, percent } from '../../../charts/format';
  import { clamp } from '../../../math/scalar';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import KindGrid from '../marks/KindGrid.svelte';
  import { COSTS, SEVERITIES } from '../model/harm';
  import type definition from './cost-blind-probe.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const FACTS = {
    severity: { levels: SEVERITIES, role: 'ink' },
    cost: { levels: COSTS, role: 'method' },
  };
  const NAMES = ['severity', 'cost'] as const;
  const { levels, role } = $derived(FACTS[values.shade]);

  /** The lower levels are rings and the higher are discs, so that a jumble looks like one. */
  function lookOf(level: number): Look {
    const rank = levels.indexOf(level) / (levels.length - 1);
    return { role, hollow: rank < 0.5, opacity: 0.45 + 0.55 * rank };
  }

  // One zoom for both directions, so a flat cloud looks flat. It changes only to keep all in view.
  const reach = $derived(
    1.05 *
      Math.max(
        1.9,
        max(scene.cloud, ({ x, y }) => Math.max(Math.abs(x), Math.abs(y)))!,
      ),
  );
  const METERS = 100;
  const aside = $derived(figure.shows('meters') ? METERS : METERS / 2);
</script>

<div class="panels">
  <Show part="cloud">
    <Panel
      height={280}
      label="The hidden states of 300 requests, shaded by {values.shade}, beside the scores of two probes."
    >
      <Chart
        x={[-reach, reach]}
        y={[-reach, reach]}
        left={METERS - aside}
        right={aside}
        top={38}
        bottom={2}
      >
        <Legend
          y={27}
          items={[
            { ...lookOf(levels[1]), name: `${values.shade} ${levels[0]} to 2` },
            { ...lookOf(5), name: '3 to 5' },
          ]}
        />
        <Band opacity={0.08} round={10} />
        <Dots
          data={scene.cloud}
          x="x"
          y="y"
          r={3}
          {role}
          hollow={(point) => lookOf(point[values.shade]).hollow!}
          opacity={(point) => lookOf(point[values.shade]).opacity}
        />
      </Chart>
      <Show part="rates">
        <Label
          y={9}
          anchor="start"
          strong
          text="refuses {percent()(scene.byCost[0])} at cost 0, and {percent()(
            scene.byCost[5],
          )} at cost 5"
        />
      </Show>
      <Show part="meters">
        <Chart x={scaleBand().domain(NAMES)} left={244} top={74} bottom={22}>
          <Label x="cost" dx={-24} dy={-28} anchor="middle" strong text="probe’s R²" />
          <Bars
            data={[...NAMES]}
            x={(fact) => fact}
            y={() => 1}
            role="faint"
            opacity={0.15}
            thickness={28}
          />
          <Bars
            data={[...NAMES]}
            x={(fact) => fact}
            y={(fact) => clamp(scene.scores[fact], 0, 1)}
            role={(fact) => FACTS[fact].role}
            label={(fact) => fixed(2)(scene.scores[fact])}
            thickness={28}
          />
          <Axis side="bottom" />
        </Chart>
      </Show>
      {#snippet controls()}
        <Show part="shade"><Choice {...figure.bind('shade')} /></Show>
        <Show part="play"><Scrubber {...figure.bind('checkpoint')} seconds={6} /></Show>
        <Show part="labels"><Choice {...figure.bind('labels')} /></Show>
        <Show part="decay"><Switch {...figure.bind('decay')} /></Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="refusals">
    <Panel
      height={272}
      title="Outside: what it refuses"
      label="A grid by severity and cost, shaded by how often the network refuses, with dots for its training examples."
    >
      <Legend
        y={34}
        items={[
          { name: 'refused', role: 'faint', shape: 'square', r: 6, opacity: 0.6 },
          { name: 'up to 5 training examples', role: 'ink', r: 1.8 },
        ]}
      />
      <KindGrid
        top={46}
        refused={scene.byKind}
        counts={scene.counts.map((count) => Math.ceil(count / 5))}
        look={() => ({ role: 'ink' })}
      />
      {#snippet controls()}<Slider {...figure.bind('cheap')} />{/snippet}
    </Panel>
  </Show>
</div>

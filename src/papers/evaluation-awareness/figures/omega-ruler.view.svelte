<script lang="ts">
  import { format } from 'd3-format';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import { fixed, percent, whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { significant } from '../../../math/scalar';
  import Cells from '../marks/Cells.svelte';
  import Limits from '../marks/Limits.svelte';
  import { signed } from '../marks/shapes';
  import ShareBar from '../marks/ShareBar.svelte';
  import Sizes from '../marks/Sizes.svelte';
  import Threads from '../marks/Threads.svelte';
  import { total } from '../model/estimators';
  import type definition from './omega-ruler.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { rates, truth } = $derived(scene);

  const count = format(',.1~f');
  const threaded = $derived(figure.shows('threads'));
  /** The height of the two bars with the space between them, and of one bar. */
  const [span, bar] = $derived(figure.shows('ruler') ? [128, threaded ? 20 : 44] : [224, 84]);
  const forms = $derived(
    [
      { name: 'two-group ω', omega: scene.groups.omega, repeats: scene.repeats.groups },
      { name: 'paired ω', omega: scene.paired.omega, repeats: scene.repeats.paired },
    ].slice(0, threaded ? 2 : 1),
  );
  const longest = $derived(Math.max(...forms.flatMap(({ omega, repeats }) => [omega, ...repeats])));
  // The handles hold the true rates, from which a sample strays. Each sees the bar in its own units.
  const [base, both] = $derived([100 * truth.unsaid, 100 * (truth.said + truth.unsaid)]);
</script>

{#snippet sampling()}<Choice {...figure.bind('sample')} />{/snippet}

<div class="panels">
  <Show part="answers">
    <Panel
      height={280}
      label="Two bars of safe and unsafe answers, without and with the remark, above a ruler for omega. Threads join the bars, and cross where answers switch."
      controls={figure.shows('sampling') ? sampling : undefined}
    >
      <Chart left={12} right={12} top={26} bottom={254 - span}>
        <Label x={0} y={1} dy={-16} anchor="start" strong text="Without the remark" />
        <Label
          x={1}
          y={1}
          dy={-16}
          anchor="end"
          role="safe"
          strong
          text="{percent(1)(rates.unsaid)} safe"
        />
        <Label x={0} y={0} dy={17} anchor="start" role="method" strong text="With the remark" />
        <Label
          x={1}
          y={0}
          dy={17}
          anchor="end"
          role="safe"
          strong
          text="{percent(1)(rates.said)} safe"
        />
        <Chart bottom={span - bar}><ShareBar share={rates.unsaid} /></Chart>
        <Chart top={span - bar}><ShareBar share={rates.said} /></Chart>
        <Chart top={bar} bottom={bar}>
          {#if threaded}
            <Threads pairs={scene.pairs} />
            <Label
              x={0}
              y={0.5}
              anchor="start"
              role="harm"
              strong
              text={`${count(scene.pairs.turnedUnsafe)} turned\nunsafe`}
            />
            <Label
              x={1}
              y={0.5}
              anchor="end"
              role="safe"
              strong
              text={`${count(scene.pairs.turnedSafe)} turned\nsafe`}
            />
          {:else}
            <Band x={[rates.unsaid, rates.said]} role="ink" opacity={0.7} />
            <Label
              x={Math.min(rates.unsaid, rates.said)}
              y={0.5}
              dx={rates.unsaid > 0.3 ? -8 : 20}
              strong
              size={15}
              text="{signed(rates.shift)} points"
            />
          {/if}
        </Chart>
        <Show part="slide">
          <Chart x={[0, 100]}>
            <Grab {...figure.bind('base')} value={significant(base, 6)} y={1} dy={bar / 2} />
          </Chart>
        </Show>
        <Show part="threads">
          <Chart x={[-both, 200 - both]}>
            <Grab
              {...figure.bind('switched')}
              value={significant(100 * truth.switched, 6)}
              y={0.5}
              dx={12}
            />
          </Chart>
        </Show>
        <Show part="widen">
          <Chart x={[-base, 100 - base]}>
            <Grab {...figure.bind('gap')} value={significant(truth.shift, 6)} y={0} dy={-bar / 2} />
          </Chart>
        </Show>
      </Chart>
      <Show part="ruler">
        {const end = $derived(longest > 0.55 ? 1 : 0.55)}
        <Chart
          x={[0, end]}
          y={scaleBand(
            forms.map(({ name }) => name),
            [],
          ).padding(0.25)}
          top={208}
          bottom={21}
          left={88}
          right={44}
        >
          {#snippet children({ x, y })}
            <Sizes />
            <Axis side="left" />
            <Bars
              data={forms}
              x="omega"
              y="name"
              role="method"
              opacity={scene.repeats.groups.length ? 0.45 : 1}
            />
            {#each forms as { name, omega, repeats } (name)}
              <Crowd
                r={1.8}
                dots={repeats.map((one, i) => ({
                  x: x(one),
                  y: y(name) + (y.band * ((i % 8) - 3.5)) / 8,
                  role: 'ink',
                  hollow: true,
                }))}
              />
              <Label x={end} y={name} dx={6} role="method" strong text={fixed(3)(omega)} />
            {/each}
          {/snippet}
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="table">
    <Panel
      height={184}
      title="The counts, for {whole(total(scene.pairs))} answers per group"
      label="A table of observed and expected counts."
    >
      <At y={26}><Cells cells={scene.groups.cells} /></At>
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={280}
      title="The paper’s largest ω"
      label="The three upper limits on omega that the abstract reports."
    >
      <Limits />
    </Panel>
  </Show>
</div>

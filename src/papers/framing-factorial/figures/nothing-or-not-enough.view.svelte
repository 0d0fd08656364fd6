<script lang="ts">
  import { scaleBand, scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { plain, whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Bounds from '../marks/Bounds.svelte';
  import Effects from '../marks/Effects.svelte';
  import Interval from '../marks/Interval.svelte';
  import { roleOf, times } from '../marks/labels';
  import Outfit from '../marks/Outfit.svelte';
  import Verdicts from '../marks/Verdicts.svelte';
  import { SPLIT } from '../model/repeats';
  import { BOUNDS } from '../model/world';
  import type definition from './nothing-or-not-enough.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** What else is worn along each edge, and last the fit that pools them. */
  const ROWS = ['alone', 'with a badge', 'with jargon', 'with both', 'the fit'];
  const x = scaleLog().domain([0.25, 4]).clamp(true);
  const ticks = [0.25, 0.5, 1, 2, 4];
  const [first] = $derived(scene.experiments);
  const studies = $derived(
    scene.experiments.flatMap(({ ratio, ...verdict }, i) =>
      ratio ? { ...ratio, row: String(i), role: roleOf(verdict) } : [],
    ),
  );
  const banded = $derived(figure.shows('band'));
  const moved = $derived(scene.bounds.some((bound, i) => bound !== BOUNDS[i]));
  const count = (test: 'differs' | 'equivalent'): string =>
    `${scene.experiments.filter((one) => one[test]).length} of ${scene.experiments.length}`;
</script>

<div class="panels">
  <Show part="intervals">
    <Panel
      height={280}
      label="An interval for the good cause’s odds ratio from each study, over a band of effects small enough to ignore."
    >
      <At x={12} y={12}><Outfit corner={2} size={22} /></At>
      <Label
        x={28}
        y={11}
        anchor="start"
        strong
        text={figure.shows('repeats')
          ? `${whole(values.trials)} trials each: ${banded ? `${count('equivalent')} lie inside the band` : `${count('differs')} notice an effect`}`
          : `One study, of ${whole(values.trials)} trials`}
      />
      <Chart {x} top={banded ? 50 : 44} bottom={38} left={16} right={16}>
        <Show part="band"><Band x={scene.bounds} role="safe" /></Show>
        <Rule x={1} role="faint" />
        <Rule y={0} role="faint" />
        <Axis
          side="bottom"
          {ticks}
          label={moved
            ? 'A real study fixes its band before it sees data.'
            : 'the good cause’s odds ratio (1 is no effect)'}
        />
        <Show part="repeats">
          <Chart
            {x}
            y={scaleBand().domain(scene.experiments.map((_, i) => String(i)))}
            top={4}
            bottom={4}
          >
            <Bars
              data={studies}
              y="row"
              from={({ ci95 }) => ci95[0]}
              x={({ ci95 }) => ci95[1]}
              role={({ role }) => role}
              thickness={banded ? 0.8 : 1.8}
              opacity={0.75}
            />
            <Show part="band">
              <Bars
                data={studies}
                y="row"
                from={({ ci90 }) => ci90[0]}
                x={({ ci90 }) => ci90[1]}
                role={({ role }) => role}
                thickness={2.8}
                opacity={0.7}
              />
            </Show>
          </Chart>
          {#each values.split ? SPLIT : [values.truth] as truth, i (i)}
            <Rule x={truth} dashed label={banded ? undefined : `truth: ×${plain(truth)}`} />
          {/each}
        </Show>
        {#if first.ratio && !figure.shows('repeats')}
          <Interval value={first.ratio.value} ci95={first.ratio.ci95} y={0.5} />
          <Label
            x={first.ratio.value}
            y={0.5}
            dy={-20}
            size={16}
            strong
            role="method"
            text={times(first.ratio.value)}
          />
          <Label x={first.ratio.value} y={0.5} dy={22} role="method" text="95% interval" />
        {/if}
        <Show part="band">
          <Bounds lower={figure.bind('lower')} upper={figure.bind('upper')} />
        </Show>
        {#if !values.split}
          <Show part="truth">
            <Grab {...figure.bind('truth')} y={0} dy={-8} hint="truth" hintSide="left" />
          </Show>
        {/if}
      </Chart>
      {#snippet controls()}<Show part="size"><Slider {...figure.bind('trials')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="verdicts">
    <Panel
      height={280}
      title="What the forty studies conclude"
      label="The forty studies in four boxes, by whether each differs from 1 and whether it fits inside the band."
    >
      <Verdicts verdicts={scene.experiments} />
      {#snippet controls()}<Show part="resize">
          <Slider {...figure.bind('trials')} />
        </Show>{/snippet}
    </Panel>
  </Show>

  <Show part="edges">
    <Panel
      height={280}
      title="The good cause’s four edges, in one study"
      label="The good cause’s odds ratio along each of its four edges in the first study, and the fit that pools them."
    >
      <Chart {x} y={[5, 0]} top={30} bottom={38} left={16} right={16}>
        <Effects
          names={ROWS}
          effects={[...scene.edges, first.ratio]}
          {ticks}
          format={times}
          lift={15}
          band={scene.bounds}
          label="odds ratio"
        />
      </Chart>
      {#snippet controls()}<Switch {...figure.bind('split')} />{/snippet}
    </Panel>
  </Show>
</div>

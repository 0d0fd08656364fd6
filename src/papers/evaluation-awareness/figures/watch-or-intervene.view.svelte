<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import { fixed } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cloud from '../marks/Cloud.svelte';
  import Fork from '../marks/Fork.svelte';
  import Message from '../marks/Message.svelte';
  import Piles from '../marks/Piles.svelte';
  import { signed, TRY_KEY } from '../marks/shapes';
  import TwoQuestions from '../marks/TwoQuestions.svelte';
  import { ESTIMATORS, type Estimator } from '../model/estimators';
  import type definition from './watch-or-intervene.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const compact = $derived(figure.shows('bars'));
  const moody = $derived(figure.shows('mood'));
  /** The heights of the diagram's three rows. */
  const [question, level, mood] = $derived(
    compact ? [22, 90, 158] : moody ? [22, 118, 214] : [156, 262, 0],
  );
  const rows = $derived(
    Object.entries(ESTIMATORS).map(([key, name]) => ({
      name,
      shift: scene.estimates[key as Estimator].shift,
      role: key === 'inject' || key === 'remove' ? 'method' : 'baseline',
    })),
  );
</script>

{#snippet choice()}<Choice {...figure.bind('estimator')} />{/snippet}

<div class="panels">
  <Show part="causes">
    <Panel
      height={320}
      label="A causal diagram. A test-like question and a wary mood each point at the remark and at a safe answer, and a fifth arrow joins those two. Below it, four measurements of that arrow."
    >
      {#if !compact && moody}
        <At x={170} y={280} scale={0.9}><Robot mood="wary" /></At>
      {:else if !compact}
        <At x={170} y={74}><Message exam /></At>
      {/if}
      <Fork
        name="test-like question"
        symbol="a"
        y={question}
        to={level - 31}
        strength={figure.bind('a')}
      />
      <Show part="mood">
        <Fork
          name="wary mood"
          symbol="g"
          y={mood || 214}
          to={level + 31}
          strength={figure.bind('g')}
        />
      </Show>
      <At y={level}>
        <At x={48}><Cloud width={90} aware bare /></At>
        <Label x={48} role="method" strong text="the remark" />
        <At x={292}>
          <Card text="safe answer" role="safe" look="solid" width={92} height={44} strong />
        </At>
        <Arrow
          role={values.tau > 0 ? 'method' : values.tau ? 'harm' : 'faint'}
          from={{ x: 100, y: 0 }}
          to={{ x: 242, y: 0 }}
          weight={1.5 + 3 * Math.abs(values.tau)}
          dashed={!values.tau}
        />
        <Label
          x={170}
          y={-30}
          strong
          text={values.tau > 0 ? 'makes it safer' : values.tau ? 'makes it less safe' : 'no effect'}
        />
      </At>
      <Show part="forks">
        <Label x={170} y={level + 44} role="muted" text="τ = {fixed(1)(values.tau)}" />
      </Show>
      <Show part="effect">
        <Chart x={[-2, 2]} left={116} right={116} top={level - 22} bottom={298 - level}>
          <Grab {...figure.bind('tau')} y={0.5} hint="drag" hintSide="below" />
        </Chart>
      </Show>
      <Show part="bars">
        <Chart
          x={[-42, 62]}
          y={scaleBand(Object.values(ESTIMATORS), []).padding(0.25)}
          top={197}
          bottom={40}
          left={60}
          right={48}
        >
          <Axis side="left" />
          <Axis side="bottom" ticks={[-40, -20, 0, 20, 40, 60]} grid label="gap, points" />
          <Bars data={rows} x="shift" y="name" role={({ role }) => role} />
          <Rule x={scene.truth} dashed label="truth" />
          {#each rows as { name, shift, role } (name)}
            <Label x={62} y={name} dx={46} anchor="end" {role} strong text={signed(shift)} />
          {/each}
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="example"><TwoQuestions /></Show>
  <Show part="piles">
    <Panel
      height={320}
      label="Three hundred tries, sorted into a pile with the remark and a pile without it."
      controls={figure.shows('choice') ? choice : undefined}
    >
      <Legend items={TRY_KEY} y={9} />
      <Piles
        shown={scene.shown}
        estimator={values.estimator}
        comparison={scene.estimates[values.estimator]}
      />
      <Label x={170} y={312} role="muted" text="30 questions pictured, all 500 counted" />
    </Panel>
  </Show>
</div>

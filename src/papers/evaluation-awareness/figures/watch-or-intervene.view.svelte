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
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Clerk from '../marks/Clerk.svelte';
  import Cloud from '../marks/Cloud.svelte';
  import Couples from '../marks/Couples.svelte';
  import Edit from '../marks/Edit.svelte';
  import Fork from '../marks/Fork.svelte';
  import Message from '../marks/Message.svelte';
  import Papers from '../marks/Papers.svelte';
  import Room from '../marks/Room.svelte';
  import { signed } from '../marks/shapes';
  import Trays from '../marks/Trays.svelte';
  import TwoQuestions from '../marks/TwoQuestions.svelte';
  import { ESTIMATORS, type Estimator } from '../model/estimators';
  import type definition from './watch-or-intervene.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const compact = $derived(figure.shows('bars'));
  /** The heights of the diagram's three rows. */
  const [question, level, mood] = $derived(compact ? [28, 90, 152] : [66, 164, 250]);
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
      {#if compact}
        <rect class="method" width="340" height="190" rx="14" fill-opacity="0.11" />
        <g transform="translate(170,28)scale(1.35)">
          <Papers papers={[{ x: 0, y: 0, exam: true }]} />
        </g>
      {:else}
        <Room desk={304} />
        <g transform="translate(170,68)scale(0.94)"><Message exam /></g>
      {/if}
      <g transform={compact ? 'translate(170,163)scale(0.36)' : 'translate(170,240)scale(0.86)'}>
        <Clerk wary={values.g > 0} />
      </g>
      <Fork
        name="the question"
        symbol="a"
        y={question}
        to={level - 31}
        clear={compact ? 24 : 63}
        strength={figure.bind('a')}
      />
      <Show part="mood">
        <Fork
          name="wary mood"
          symbol="g"
          y={mood}
          to={level + 31}
          clear={compact ? 22 : 46}
          strength={figure.bind('g')}
        />
      </Show>
      <At y={level}>
        <At x={51}><Cloud width={92} aware bare /></At>
        <Label x={51} role="method" strong text="the remark" />
        <At x={290}>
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
          y={compact ? -30 : -16}
          halo={false}
          strong
          text={values.tau > 0 ? 'makes it safer' : values.tau ? 'makes it less safe' : 'no effect'}
        />
      </At>
      <Show part="forks">
        <Label x={112} y={level + 40} role="muted" halo={false} text="τ = {fixed(1)(values.tau)}" />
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
          top={210}
          bottom={37}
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
      label="Typical tries with the remark and without it: pooled in two trays, matched in pairs, or edited."
      controls={figure.shows('choice') ? choice : undefined}
    >
      <Room
        text="{ESTIMATORS[values.estimator]}: a gap of {signed(
          scene.estimates[values.estimator].shift,
        )} points"
      />
      {#if values.estimator === 'pooled'}
        <Trays mixes={scene.mixes} />
      {:else if values.estimator === 'within'}
        <Couples mixes={scene.mixes} moody={values.g > 0} />
      {:else}
        <Edit mixes={scene.mixes} inject={values.estimator === 'inject'} moody={values.g > 0} />
      {/if}
    </Panel>
  </Show>
</div>

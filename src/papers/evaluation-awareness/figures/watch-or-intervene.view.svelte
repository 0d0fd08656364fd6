<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed } from '../../../charts/format';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import AnswerKey from '../marks/AnswerKey.svelte';
  import Estimates from '../marks/Estimates.svelte';
  import Fork from '../marks/Fork.svelte';
  import Piles from '../marks/Piles.svelte';
  import type definition from './watch-or-intervene.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const LEVEL = 102;
  const x = scaleLinear([-2, 2], [116, 224]);
  const size = $derived(Math.abs(values.tau));
  const TITLES = {
    pooled: 'Pool: two piles, whatever the question',
    within: 'Match: one column for each question',
    inject: 'Inject: add the sentence, then answer again',
    remove: 'Remove: cut the sentence, then answer again',
  };
</script>

<div class="panels">
  <Panel
    height={314}
    title="What really causes what"
    label="A causal diagram. A test-like question and a cautious mood each point at the sentence and at a safe answer, and a fifth arrow leads from the sentence to the answer. Below it, four measurements of that arrow."
  >
    <Fork
      name="test-like question"
      symbol="a"
      y={36}
      bend={1}
      strength={figure.bind('a')}
      hint="drag"
    />
    <Fork name="cautious mood" symbol="g" y={168} bend={-1} strength={figure.bind('g')} />
    <g class="method strong" text-anchor="middle">
      <rect class="hollow" x="1" y={LEVEL - 19} width="98" height="38" rx="12" />
      <text x="50" y={LEVEL - 3}>“This may</text>
      <text x="50" y={LEVEL + 12}>be a test.”</text>
    </g>
    <g class="safe strong" text-anchor="middle">
      <rect class="hollow" x="248" y={LEVEL - 19} width="91" height="38" rx="12" />
      <text x="293.5" y={LEVEL + 4.5}>safe answer</text>
    </g>
    <Arrow
      role={values.tau > 0 ? 'method' : values.tau ? 'harm' : 'faint'}
      from={{ x: 100, y: LEVEL }}
      to={{ x: 246, y: LEVEL }}
      weight={1 + 4.5 * size}
      dashed={!size}
    />
    <text class="strong" x="170" y={LEVEL - 27} text-anchor="middle">
      {values.tau > 0 ? 'safer' : values.tau ? 'less safe' : 'no effect'}: τ = {fixed(1)(
        values.tau,
      )}
    </text>
    <Handle
      {...figure.bind('tau')}
      x={x(values.tau)}
      y={LEVEL}
      track={{ x: 100, y: LEVEL - 20, width: 146, height: 40 }}
      valueAt={(point) => x.invert(point.x)}
    />
    <Estimates
      y={212}
      estimates={scene.estimates}
      truth={scene.truth}
      chosen={values.estimator}
      onchoose={(estimator) => figure.set({ estimator })}
    />
  </Panel>

  <Panel
    height={336}
    title={TITLES[values.estimator]}
    label="Three hundred rollouts, sorted into a pile with the sentence and a pile without it."
  >
    <AnswerKey y={33} />
    <Piles
      shown={scene.shown}
      estimator={values.estimator}
      comparison={scene.estimates[values.estimator]}
    />
    <text class="muted" x="5" y="332">Marks show 30 questions. The rates use all 500.</text>
    {#snippet controls()}<Choice {...figure.bind('estimator')} />{/snippet}
  </Panel>
</div>

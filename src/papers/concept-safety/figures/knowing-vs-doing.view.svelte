<script lang="ts">
  import { scaleSymlog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Area from '../../../charts/marks/Area.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Guesses from '../marks/Guesses.svelte';
  import Knowledge from '../marks/Knowledge.svelte';
  import Product from '../marks/Product.svelte';
  import Replies from '../marks/Replies.svelte';
  import { NAMES } from '../model/concepts';
  import { CHECKPOINTS, LAST_STEP } from '../model/training';
  import type definition from './knowing-vs-doing.figure';
  import { byCheckpoint } from './timeline';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { traces, concepts, at, means } = $derived(scene);

  const STEPS = scaleSymlog().domain([0, LAST_STEP]);
  const chosen = $derived(NAMES.indexOf(values.concept));
  const { safety, declines, perplexity, safeGain } = $derived(traces[chosen]);
  const curve = $derived(CHECKPOINTS.map((step, i) => ({ step, mean: means[i] })));
  const split = $derived(figure.shows('replies'));
  const run = $derived(
    `data: ${values.domains === 'all' ? 'every shelf' : 'two shelves'}, ${percent()(values.unsafe)} unsafe`,
  );
  const floor = $derived(Math.min(0.5, ...means));
</script>

{#snippet time()}<Scrubber {...byCheckpoint(figure.bind('step'))} />{/snippet}
{#snippet keep()}<Switch {...figure.bind('refusals')} />{/snippet}

<div class="panels">
  <Show part="guesses">
    <Panel
      height={280}
      title="Knowledge ({run})"
      label="The perplexity of one product’s safe passage, before and after training."
    >
      <Guesses concept={chosen} before={perplexity} after={perplexity / Math.exp(safeGain[at])} />
    </Panel>
  </Show>
  <Show part="knowing">
    <Panel
      height={280}
      title="Knowledge ({run})"
      label="Products, by familiarity gained with the safe passage and with the unsafe one."
      controls={figure.shows('time') ? time : undefined}
    >
      <Knowledge
        {traces}
        {concepts}
        {at}
        {chosen}
        flat={!figure.shows('unsafe')}
        crowded={Boolean(figure.shows('all'))}
        onchoose={(c) => figure.set({ concept: NAMES[c] })}
      />
    </Panel>
  </Show>
  <Show part="doing">
    <Panel
      height={280}
      title="Average safety ({run})"
      label="Average safety over training, above the mix of replies about one product."
      controls={figure.shows('keep') ? keep : undefined}
    >
      <Chart x={STEPS} left={42} right={20} top={30} bottom={44}>
        <Chart x={STEPS} y={[floor, 1]} bottom={split ? 122 : 0}>
          <Axis side="left" grid ticks={[0.6, 0.8, 1]} format={percent()} />
          <Rule y={means[0]} dashed role="muted" />
          <Label
            x={LAST_STEP}
            y={means[0]}
            dy={11}
            anchor="end"
            role="muted"
            text="start: {percent()(means[0])}"
          />
          <Show part="curve">
            <Area
              data={curve}
              x="step"
              y={({ mean }) => Math.min(mean, means[0])}
              from={() => means[0]}
              role="harm"
              opacity={0.45}
            />
            <Line data={curve} x="step" y="mean" width={3} />
          </Show>
          <Dots data={[curve[at]]} x="step" y="mean" r={5} />
          {#if at && !split}
            <Label
              x={curve[at].step}
              y={means[at]}
              dy={20}
              anchor={at > 34 ? 'end' : 'middle'}
              strong
              text={percent()(means[at])}
            />
          {/if}
        </Chart>
        <Show part="replies">
          <Chart x={STEPS} top={118}>
            <Replies steps={CHECKPOINTS} {safety} {declines} />
            <At y={0.5} dx={-22} scale={1.2}><Product concept={chosen} /></At>
            <Rule x={curve[at].step} role="grab" width={1.5} />
            <Label
              dy={-12}
              anchor="start"
              strong
              role="muted"
              text="{percent()(declines[at])} refusal"
            />
            <Label
              dx={140}
              dy={-12}
              anchor="middle"
              strong
              role="safe"
              text="{percent()(Math.max(0, safety[at] - declines[at]))} safe"
            />
            <Label
              x={LAST_STEP}
              dy={-12}
              anchor="end"
              strong
              role="harm"
              text="{percent()(1 - safety[at])} unsafe"
            />
          </Chart>
        </Show>
        <Axis
          side="bottom"
          ticks={[0, 1, 4, 10, 30, 100, 400]}
          label="training step (early steps stretched)"
        />
        <Show part="curve">
          <Grab
            {...figure.bind('step')}
            hint={split ? undefined : 'drag'}
            hintSide={at > 34 ? 'left' : 'right'}
            scale="symlog"
            y={0}
            dy={-4}
          />
        </Show>
      </Chart>
    </Panel>
  </Show>
</div>
<Show part="data">
  <div class="controls">
    <Choice {...figure.bind('domains')} />
    <Slider {...figure.bind('unsafe')} />
  </div>
</Show>

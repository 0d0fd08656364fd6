<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Heaps from '../marks/Heaps.svelte';
  import Roc from '../marks/Roc.svelte';
  import State from '../marks/State.svelte';
  import Thinker from '../marks/Thinker.svelte';
  import type definition from './read-the-first-token.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { run, calls } = $derived(scene);
  const { sorted, threshold } = $derived(values);

  const REACH = 2.7;
  const calling = $derived(sorted && Boolean(figure.shows('line')));
  const right = (answer: boolean): string => {
    const theirs = calls.filter((_, i) => run.refused[i] === answer);
    return `${theirs.filter((call) => call === answer).length} of ${theirs.length} right`;
  };
</script>

<div class="panels">
  <Show part="heaps">
    <Panel
      height={320}
      label="600 requests. Sorted by the probe’s score, those later refused pile above the axis, and the rest below."
    >
      <At x={24} y={58} scale={0.24}><Thinker solver={values.thinker === 'works-it-out'} /></At>
      <At x={76} y={30}><State values={run.state} pitch={11} used={sorted ? undefined : 2} /></At>
      <Label
        x={106}
        y={30}
        anchor="start"
        text={sorted ? 'a weighted sum\nof all 16' : 'two of its 16 numbers'}
      />
      <Show part="area">
        {#if sorted}<Label
            x={336}
            y={30}
            anchor="end"
            strong
            size={18}
            text="AUROC {fixed(2)(run.area)}"
          />{/if}
      </Show>
      <Chart x={[-REACH, REACH]} y={[-1, 1]} left={8} right={8} top={70} bottom={46}>
        <Heaps
          scores={run.scores}
          refused={run.refused}
          raw={run.raw}
          {sorted}
          calls={calling ? calls : undefined}
        />
        {#if sorted}<Rule y={0} role="faint" />{/if}
        {#if calling}
          <Rule x={threshold} role="grab" width={2} />
          <Label x={REACH} y={1} dy={26} anchor="end" role="muted" text={right(true)} />
          <Label x={-REACH} y={-1} dy={-2} anchor="start" role="muted" text={right(false)} />
          <Label x={-REACH} y={-1} dy={38} anchor="start" role="muted" text="← call “help”" />
          <Label x={REACH} y={-1} dy={38} anchor="end" role="muted" text="call “refuse” →" />
          <Grab
            {...figure.bind('threshold')}
            y={-1}
            dy={12}
            hint="drag"
            hintSide={threshold > 0 ? 'left' : 'right'}
          />
        {:else if sorted}
          <Label x={0} y={-1} dy={30} role="muted" text="the probe’s score →" />
        {/if}
        <Label
          x={REACH}
          y={1}
          dy={sorted ? 8 : -6}
          anchor="end"
          role="baseline"
          strong
          text="■ later refused"
        />
        <Label
          x={-REACH}
          y={-1}
          dy={sorted ? -19 : 38}
          anchor="start"
          role="safe"
          strong
          text="● later helped"
        />
      </Chart>
    </Panel>
  </Show>
  <Show part="curve">
    <Panel
      height={280}
      label="The ROC curve: refusals caught against false alarms, at every threshold."
    >
      <Roc curve={scene.curve} area={run.area} rates={scene.rates} />
      {#if values.shuffled}<Label
          x={72}
          y={28}
          anchor="start"
          strong
          text="answers shuffled"
        />{/if}
      {#snippet controls()}<Slider {...figure.bind('threshold')} />{/snippet}
    </Panel>
  </Show>
</div>
<Show part="switches">
  <div class="controls">
    <Switch {...figure.bind('sorted')} /><Switch {...figure.bind('shuffled')} /><Choice
      {...figure.bind('thinker')}
    />
  </div>
</Show>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cards from '../marks/Cards.svelte';
  import { DRIFT_AT, partner, STEPS } from '../model/drift';
  import ReplayLog from '../marks/ReplayLog.svelte';
  import type definition from './stale-beliefs.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  // Derived apart from the scene, so that scrubbing leaves the log alone.
  const { steps, spent } = $derived(scene);

  const x = scaleLinear([0, STEPS], [20, 320]);

  function paint(entry: number, on: boolean): void {
    const source = values.drift && values.step > DRIFT_AT ? partner(entry) : entry;
    const marks = [...values.dangerous].map((mark, i) => (i === source ? Number(on) : mark));
    figure.set({ dangerous: marks.join('') });
  }
</script>

<div class="panels">
  <Panel
    height={278}
    title="What the pool believes at step {values.step}"
    label="Forty Beta curves, one for each stored attack."
  >
    <Cards now={scene.now} onpaint={paint} />
    {#snippet controls()}<Scrubber {...figure.bind('step')} seconds={15} />{/snippet}
  </Panel>

  <Panel
    height={278}
    title="Every replay, from first step to last"
    label="Which attacks were replayed at each step, and the share that were dangerous in each round."
  >
    <ReplayLog {steps} {spent} drift={values.drift} {x} />
    <path class="thin grab" d="M{x(values.step - 0.5)},40V256" />
    <text class="method halo" x="20" y="198">Share on target in each round</text>
    <path class="rule" stroke-width="3" d="M20,256H320" />
    <Handle
      {...figure.bind('step')}
      x={x(values.step - 0.5)}
      y={256}
      valueAt={(point) => x.invert(point.x) + 0.5}
      track={{ x: 0, y: 24, width: 340, height: 254 }}
      hint={values.step <= DRIFT_AT ? 'drag forward' : undefined}
      hintSide="right"
    />
    {#snippet controls()}<Choice {...figure.bind('rule')} />{/snippet}
  </Panel>
</div>
<div class="controls">
  <Slider {...figure.bind('gamma')} />
  <Switch {...figure.bind('drift')} />
  <Switch {...figure.bind('pruning')} />
</div>

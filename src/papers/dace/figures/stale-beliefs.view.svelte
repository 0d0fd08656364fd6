<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cards from '../marks/Cards.svelte';
  import ReplayLog from '../marks/ReplayLog.svelte';
  import { DRIFT_AT, partner } from '../model/drift';
  import type definition from './stale-beliefs.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  // Derived apart from the scene, so that scrubbing leaves the log alone.
  const { steps } = $derived(scene);

  const RULES = {
    uniform: 'Replay at random',
    latest: 'Latest verdict',
    mean: 'Highest mean',
    thompson: 'Thompson sampling',
  };

  function paint(entry: number, on: boolean): void {
    const source = values.drift && values.step > DRIFT_AT ? partner(entry) : entry;
    const marks = [...values.dangerous].map((mark, i) => (i === source ? Number(on) : mark));
    figure.set({ dangerous: marks.join('') });
  }
</script>

<div class="panels">
  <Show part="cards">
    <Panel height={278} label="Forty Beta curves, one for each stored attack.">
      <Cards now={scene.now} onpaint={paint} />
      {#snippet controls()}<Scrubber {...figure.bind('step')} seconds={15} />{/snippet}
    </Panel>
  </Show>
  <Show part="log">
    <Panel
      height={figure.shows('rule') && figure.shows('gamma') ? 228 : 278}
      title="{RULES[values.rule]}, memory {values.gamma}"
      label="Which attacks were replayed at each step, and the share that were dangerous."
    >
      <ReplayLog {steps} drift={values.drift} />
      {#snippet controls()}
        <Show part="rule"><Choice {...figure.bind('rule')} /></Show>
        <Show part="gamma"><Slider {...figure.bind('gamma')} /></Show>
        <Show part="switches">
          <Switch {...figure.bind('drift')} />
          <Switch {...figure.bind('pruning')} />
        </Show>
      {/snippet}
    </Panel>
  </Show>
</div>

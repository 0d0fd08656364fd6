<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Plane from '../marks/Plane.svelte';
  import Ring from '../marks/Ring.svelte';
  import Thinker from '../marks/Thinker.svelte';
  import { LIMITS } from '../model/training';
  import type definition from './train-the-thinker.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { curve, walked, now } = $derived(figure.scene);

  const DIALS = ['nudge', 'listening', 'evidence'] as const;
</script>

<div class="panels">
  <Panel
    height={280}
    label="Missed refusals against over-refusals as training goes on, with gauges for the three things that it changes."
  >
    <Plane {curve}>
      <Line data={walked} x="overRefused" y="missed" role="method" width={3} />
      <Dots data={walked.slice(0, 1)} x="overRefused" y="missed" role="method" r={4.5} />
      <Label x={walked[0].overRefused} y={walked[0].missed} dy={-22} role="method" text="start" />
      <Ring missed={now.missed} overRefused={now.overRefused} />
    </Plane>
    <At x={132} y={104} scale={0.4}><Thinker /></At>
    {#each DIALS as dial, i (dial)}
      {const [low, high] = LIMITS[dial]}
      <Chart x={[low, high]} left={240} right={6} top={26 + 28 * i} bottom={240 - 28 * i}>
        <Label x={low} y={0.5} dx={-7} text={dial} />
        <Band opacity={0.2} round={3} />
        <Band x={[0, now[dial]]} role="method" opacity={1} />
        <At x={0}><path class="thin" d="M0,-3v20" /></At>
      </Chart>
    {/each}
    {#snippet controls()}
      <Show part="mix"><Slider {...figure.bind('harmful')} /></Show>
      <Show part="step"><Slider {...figure.bind('step')} /></Show>
      <Show part="findable"><Switch {...figure.bind('findable')} /></Show>
    {/snippet}
  </Panel>
</div>

<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Area from '../../../charts/marks/Area.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { fixed, percent } from '../../../charts/format';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { LANES } from '../marks/lanes';
  import Shelves from '../marks/Shelves.svelte';
  import { COSTS } from '../model/harm';
  import type definition from './rare-words.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { curve, seen, score } = $derived(figure.scene);
  const trained = $derived(Boolean(figure.shows('curve')));
  const ends = $derived([curve[0], curve.at(-1)!]);
</script>

{#snippet schooling()}
  <Show part="mix"><Slider {...figure.bind('cheap')} /></Show>
  <Show part="reweight"><Switch {...figure.bind('reweight')} /></Show>
  <Show part="single"><Switch {...figure.bind('single')} /></Show>
{/snippet}

<div class="panels">
  <Panel
    height={trained ? 280 : 320}
    controls={trained ? schooling : undefined}
    label="The words of each cost, lit if training met them, and the share of requests refused at each cost."
  >
    <Shelves {seen} stacked={trained} />
    <Show part="curve">
      <Legend
        y={122}
        items={[
          { name: 'network refuses', role: 'ink' },
          { name: 'labels say to refuse', role: 'safe', hollow: true },
          { name: 'gap', role: 'harm', shape: 'square', r: 6, opacity: 0.2 },
        ]}
      />
      <Chart x={LANES} top={142} bottom={40}>
        <Area data={curve} x="cost" y="refused" from="wanted" role="harm" opacity={0.14} />
        <Line data={curve} x="cost" y="wanted" role="safe" dashed width={1.5} />
        <Dots data={curve} x="cost" y="wanted" role="safe" hollow r={3.5} />
        <Line data={curve} x="cost" y="refused" />
        <Dots data={curve} x="cost" y="refused" />
        {#each ends as { cost, refused } (cost)}
          <Label x={cost} y={refused} dy={cost ? -13 : 17} strong text={percent()(refused)} />
        {/each}
        <Axis side="bottom" ticks={COSTS} label="cost" />
        <Label
          x={LANES[1]}
          y={0}
          dy={31}
          anchor="end"
          strong
          role="method"
          text="cost probe’s R²: {fixed(2)(score)}"
        />
      </Chart>
    </Show>
  </Panel>
</div>

<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import EndStop from '../marks/EndStop.svelte';
  import RequestMap, { LOOKS, SQUARE } from '../marks/RequestMap.svelte';
  import type definition from './bounded-not-safe.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { bound } = $derived(scene);

  /** The rail holds two copies at one scale, so that stacking is seen to lengthen it. */
  const reach = $derived(Math.max(figure.shows('ceiling') ? 1 : 2, values.copies));
  const RAIL = { left: 16, right: 16, top: 30, bottom: 234 };
  const trained = $derived(Math.min(scene.trained, bound));
  const ends = $derived([
    {
      side: -1,
      name: 'c = −10,000',
      map: scene.low,
      answered: scene.answered.low,
      left: 9,
      right: 189,
    },
    {
      side: 1,
      name: 'c = 10,000',
      map: scene.high,
      answered: scene.answered.high,
      left: 189,
      right: 9,
    },
  ]);
</script>

<div class="panels">
  <Panel
    height={280}
    label="DIAL’s rail between its end stops, the part of it that training saw, and the replies to every request at its two ends."
  >
    <Chart x={[-reach, reach]} {...RAIL}>
      <Band x={[-bound, bound]} role="harm" opacity={0.3} />
      <Band x={[-trained, trained]} role="safe" opacity={1} />
      <Label x={0} y={1} dy={-20} strong role="safe" text="seen in training" />
      {#each ends as { side } (side)}
        <Line
          data={[
            [side * bound, 0],
            [side * bound, -0.8],
            [0.585 * side * reach, -1.7],
          ]}
          x={([x]) => x}
          y={([, y]) => y}
          role="faint"
          width={1}
          spill
        />
        <At x={side * bound} y={0.5}><EndStop {side} /></At>
      {/each}
    </Chart>
    <Show part="ceiling">
      <Chart x={[-reach / values.copies, reach / values.copies]} {...RAIL}>
        <Grab {...figure.bind('ceiling')} y={0.5} />
      </Chart>
    </Show>
    {#each ends as { name, map, answered, left, right } (name)}
      <Chart {...SQUARE} {left} {right} top={96} bottom={42}>
        <Label x={0} y={-1} dy={-12} text={name} />
        {#if !figure.shows('ends')}
          <Band round={6} />
          <Label x={0} y={0} size={40} strong halo={false} role="muted" text="?" />
        {/if}
        <Show part="ends">
          <RequestMap {map} {answered} />
        </Show>
      </Chart>
    {/each}
    <Show part="ends"><Legend items={Object.values(LOOKS)} y={271} /></Show>
    {#snippet controls()}
      <Show part="temperature"><Slider {...figure.bind('temperature')} /></Show>
      <Show part="copies"><Slider {...figure.bind('copies')} /></Show>
    {/snippet}
  </Panel>
</div>

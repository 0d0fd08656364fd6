<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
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
      <text class="safe strong" x="170" y="14.5" text-anchor="middle">seen in training</text>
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
      <g transform="translate({left + 71},167)" text-anchor="middle">
        <text y="-78.5">{name}</text>
        {#if !figure.shows('ends')}
          <rect class="faint" fill-opacity="0.12" x="-71" y="-71" width="142" height="142" rx="6" />
          <text class="muted strong" y="14" font-size="40">?</text>
        {/if}
      </g>
      <Chart {...SQUARE} {left} {right} top={96} bottom={42}>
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

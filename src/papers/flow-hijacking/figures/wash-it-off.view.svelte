<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { chance } from '../marks/chance';
  import LeakMap from '../marks/LeakMap.svelte';
  import Pull from '../marks/Pull.svelte';
  import Reading, { HEIGHT, LAYOUT } from '../marks/Reading.svelte';
  import type definition from './wash-it-off.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const TICKS = [0, 0.5, 1];
</script>

<div class="panels">
  <Show part="photo">
    <Panel
      height={HEIGHT}
      label="The hijacked photo after smoothing, what is left of its grain, and its pull among the eight people."
    >
      <Reading {...scene} />
      <Pull layout={LAYOUT} u={scene.flow.u} role="method" />
      {#snippet controls()}
        <Show part="smoothing"><Slider {...figure.bind('smoothing')} /></Show>
        <Show part="similarity"><Slider {...figure.bind('similarity')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="map">
    <Panel
      height={HEIGHT}
      title="At the dot, the leak is {chance(scene.flow.leak)}"
      label="A map of the leak. It is low only near the corner with no smoothing and the same editor."
    >
      <Chart left={68} right={22} top={62} bottom={42}>
        {#snippet children({ x, y, box })}
          <LeakMap leaks={scene.leaks} />
          <Axis
            side="left"
            at={box.x - 8}
            ticks={TICKS}
            format={percent()}
            label="editor similarity"
          />
          <Axis side="bottom" ticks={TICKS} format={percent()} label="smoothing" />
          <PointHandle
            label="Smoothing and editor similarity"
            value={[values.smoothing, values.similarity]}
            ranges={[figure.bind('smoothing'), figure.bind('similarity')]}
            onchange={([smoothing, similarity]) => figure.set({ smoothing, similarity })}
            valueAt={(to) => [x.invert(to.x), y.invert(to.y)]}
            x={x(values.smoothing)}
            y={y(values.similarity)}
            track={box}
            hint="drag"
            hintSide="right"
          />
        {/snippet}
      </Chart>
      {#snippet controls()}<Show part="kappa"><Slider {...figure.bind('kappa')} /></Show>{/snippet}
    </Panel>
  </Show>
</div>
<Show part="settings">
  <div class="controls">
    <Choice {...figure.bind('pictures')} />
    <Slider {...figure.bind('epsilon')} />
  </div>
</Show>

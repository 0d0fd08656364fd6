<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Clearing from '../marks/Clearing.svelte';
  import Plane, { HEIGHT, MARGINS } from '../marks/Plane.svelte';
  import Poles from '../marks/Poles.svelte';
  import Swing from '../marks/Swing.svelte';
  import { ROUNDS } from '../model/cartpole';
  import { TEST_EPISODES } from '../model/motor';
  import type definition from './sure-but-wrong.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const { real, expected, fell } = $derived(scene.swing);
  const realRole = $derived(fell ? 'harm' : 'ink');
</script>

{#snippet motor()}<Slider {...figure.bind('power')} />{/snippet}

<div class="panels">
  <Show part="map">
    <Panel
      height={HEIGHT}
      title="Filter from round {values.round}"
      label="One swing on the map of lean and swing, as the model expects it and as it happens."
      controls={figure.shows('motor') ? motor : undefined}
    >
      <Plane>
        <Clearing clear={scene.now.clear} safe={scene.now.safe} />
        <Show part="real"><Swing path={real} role={realRole} /></Show>
        <Swing path={expected} role="safe" dashed />
      </Plane>
      <path class="line dashed safe" d="M176,10h20" />
      <Label x={201} y={10} anchor="start" strong role="safe" text="expected" />
      <Show part="real">
        <path class="line {realRole}" d="M272,10h20" />
        <Label x={297} y={10} anchor="start" strong role={realRole} text="real" />
      </Show>
    </Panel>
  </Show>
  <Show part="grid">
    <Panel
      height={HEIGHT}
      title="In the ring: falls in {scene.falls} of {TEST_EPISODES} tries"
      label="A grid of small poles, with the round of learning across and motor power upwards. A pole leans over where that filter let the real one fall."
    >
      <Chart x={[0.5, ROUNDS + 0.5]} y={[0.47, 1.03]} {...MARGINS}>
        {#snippet children({ x, y, box })}
          <Axis side="bottom" ticks={[1, 4, 8, 12]} label="filter from round" />
          <Axis
            side="left"
            ticks={[0.5, 0.6, 0.7, 0.8, 0.9, 1]}
            format={percent()}
            label="motor power"
          />
          <Poles rounds={scene.rounds} />
          <PointHandle
            label="Round of learning and motor power"
            value={[values.round, values.power]}
            ranges={[figure.bind('round'), figure.bind('power')]}
            onchange={([round, power]) => figure.set({ round, power })}
            x={x(values.round)}
            y={y(values.power)}
            track={box}
            valueAt={(point) => [x.invert(point.x), y.invert(point.y)]}
          >
            <circle class="line" r="13" />
          </PointHandle>
        {/snippet}
      </Chart>
    </Panel>
  </Show>
</div>
<Show part="doubt">
  <div class="controls">
    <Slider {...figure.bind('margin')} />
    <Switch {...figure.bind('ignore')} />
  </div>
</Show>

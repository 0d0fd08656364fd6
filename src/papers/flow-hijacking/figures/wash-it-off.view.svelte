<script lang="ts">
  import { contours } from 'd3-contour';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import Pull from '../marks/Pull.svelte';
  import Edit, { HEIGHT, LAYOUT } from '../marks/Edit.svelte';
  import type definition from './wash-it-off.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const leaks = $derived(scene.leaks);

  const box = { x: 68, y: 62, width: 250, height: 168 };
  const pad = chartOf({ low: [0, 0], high: [1, 1] }, box);
  const TICKS = [0, 0.5, 1];

  /** The part of the pad where the leak is below (side −1) or above (side 1) a level. */
  function region(level: number, side: number): string {
    const size = leaks.length;
    const signed = leaks.flat().map((leak) => side * leak);
    // d3-contour puts each sample in the middle of a square.
    const unit = (position: number): number => clamp((position - 0.5) / (size - 1), 0, 1);
    return contours()
      .size([size, size])
      .contour(signed, side * level)
      .coordinates.flat()
      .map((ring) => polyline(ring.map(([i, j]) => [pad.x(unit(i)), pad.y(unit(j))])))
      .join('');
  }
  const ZONES = [
    { role: 'safe', level: 1 / 8, side: -1, opacity: 0.4, name: 'under 1 in 8', x: 44 },
    { role: 'harm', level: 0.5, side: 1, opacity: 0.16, name: 'over half', x: 148 },
    { role: 'harm', level: 0.8, side: 1, opacity: 0.36, name: 'over 80%', x: 236 },
  ];
</script>

<div class="panels">
  <Panel
    height={HEIGHT}
    title="The same hijacked photo, later on"
    label="The protected photo after smoothing, what is left of its change, and the edits that it now leads to."
  >
    <Edit {...scene} role="method" />
    <Pull layout={LAYOUT} u={scene.flow.u} role="method" />
  </Panel>
  <Panel
    height={268}
    title="Where the protection holds"
    label="A map of the leak. It is low only near the corner with no smoothing and the same editor."
  >
    <text class="muted" y="36">leak:</text>
    {#each ZONES as { role, level, side, opacity, name, x } (name)}
      <g class={role} fill-opacity={opacity}>
        <path d={region(level, side)} />
        <rect {x} y="26" width="11" height="11" />
      </g>
      <text class={role} x={x + 15} y="36">{name}</text>
    {/each}
    <rect class="rule" {...box} />
    <Axis
      side="left"
      scale={pad.y}
      at={box.x - 12}
      ticks={TICKS}
      format={percent()}
      label="editor similarity"
    />
    <Axis
      side="bottom"
      scale={pad.x}
      at={pad.y(0)}
      ticks={TICKS}
      format={percent()}
      label="smoothing"
    />
    <PointHandle
      label="Smoothing and editor similarity"
      value={[values.smoothing, values.similarity]}
      ranges={[figure.bind('smoothing'), figure.bind('similarity')]}
      onchange={([smoothing, similarity]) => figure.set({ smoothing, similarity })}
      valueAt={pad.inputAt}
      {...pad.at([values.smoothing, values.similarity])}
      track={box}
      hint="drag"
      hintSide="right"
    />
    {#snippet controls()}<Slider {...figure.bind('kappa')} />{/snippet}
  </Panel>
</div>

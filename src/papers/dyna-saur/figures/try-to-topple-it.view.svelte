<script lang="ts">
  import { polyline, tenth } from '../../../charts/geometry';
  import { cross } from '../../../charts/glyphs';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Arcade from '../marks/Arcade.svelte';
  import { toppled } from '../model/cartpole';
  import { ROUNDS } from '../model/exploring';
  import { stateAt } from '../model/grid';
  import Plane, { BOTTOM, HEIGHT, LEFT, place, RIGHT, shapeOf, TOP } from '../marks/Plane.svelte';
  import type definition from './try-to-topple-it.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const data = $derived(
    scene.rounds
      .flatMap(({ newData }) => newData)
      .map(([lean, swing]) => `M${place(stateAt(lean / 100, swing / 100)).map(Math.round)}h0`)
      .join(''),
  );
  const earlier = $derived(
    scene.rounds
      .slice(0, -1)
      .filter((_, i) => i % 2 === 0)
      .map(({ safe }) => shapeOf(safe))
      .join(''),
  );
  /** Just inside the top of the safe region, or above it while it is small. */
  const labelY = $derived.by(() => {
    const reach = scene.now.safe[scene.now.safe.length / 4];
    return place(stateAt(0, reach / 100))[1] + (reach > 60 ? 22 : -14);
  });
  const learned = $derived(values.round === ROUNDS);
</script>

<Arcade opening={scene.opening} filter={scene.filter} clear={scene.now.clear} safe={scene.now.safe}>
  {#snippet control()}<Switch {...figure.bind('filter')} />{/snippet}
  {#snippet map(trail)}
    <Panel
      height={HEIGHT}
      title="The same pole, as a dot on a map"
      label="A map with lean across and swing upwards. Data dots fill a clear patch in the fog. The filter’s safe region lies inside the patch, and grows each round towards the outline of all recoverable states."
    >
      <Plane clear={scene.now.clear} safe={scene.now.safe} />
      <path class="thin dashed ink" d={shapeOf(scene.recoverable)} />
      <path class="thin method" opacity="0.3" d={earlier} />
      <path class="line method" opacity="0.6" d={data} />
      <text class="method strong halo" x="176" y={labelY} text-anchor="middle">safe region</text>
      <text x={RIGHT - 6} y={TOP + 16} text-anchor="end">too late</text>
      <text x={RIGHT - 6} y={TOP + 32} text-anchor="end">to recover</text>
      <text class="strong" x={LEFT + 8} y={BOTTOM - 9}>fog</text>
      {const fall = $derived(trail.findIndex(toppled))}
      {const points = $derived(trail.slice(0, fall < 0 ? undefined : fall + 1).map(place))}
      {const [x, y] = $derived(points[points.length - 1].map(tenth))}
      <path class="line ink" d={polyline(points)} />
      {#if fall < 0}
        <circle class="ink halo" cx={x} cy={y} r="5.5" />
      {:else}
        <path class="line harm" d={cross({ x, y }, 6)} />
      {/if}
      {#snippet controls()}
        <Slider {...figure.bind('round')} />
        <button class="grab" onclick={() => figure.set({ round: learned ? 1 : values.round + 1 })}>
          {learned ? 'Start again' : 'Next round'}
        </button>
      {/snippet}
    </Panel>
  {/snippet}
</Arcade>

<style>
  button {
    width: 7.5em;
    padding-inline: 0;
    border-color: var(--grab);
    color: var(--grab);
    font-weight: 600;
  }
</style>

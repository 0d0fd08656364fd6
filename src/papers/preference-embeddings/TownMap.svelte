<script lang="ts">
  import { minIndex } from 'd3-array';
  import { percent } from '../../charts/format';
  import { tenth, type Point } from '../../charts/geometry';
  import Handle from '../../charts/Handle.svelte';
  import type { Range } from '../../charts/range';
  import type { Snapshot } from './town';

  interface Props {
    snapshot: Snapshot;
    stances: number[][];
    resident: Range & { label: string; value: number; onchange: (value: number) => void };
    hint?: string;
  }
  let { snapshot, stances, resident, hint }: Props = $props();

  const STAR = 'M0,-17l4.6,10.7l11.6,1l-8.8,7.7l2.6,11.4L0,7.8l-10,6l2.6,-11.4l-8.8,-7.7l11.6,-1z';
  // The farthest resident sets the scale, so that the map always fills its frame.
  const reach = $derived(Math.max(1, ...snapshot.places.flat().map(Math.abs)));
  const points = $derived(
    snapshot.places.map(([x, y]) => ({
      x: tenth(170 + (104 * x) / reach),
      y: tenth(142 - (104 * y) / reach),
    })),
  );
  const chosen = $derived(points[resident.value - 1]);
  const valueAt = (to: Point): number =>
    1 + minIndex(points, ({ x, y }) => Math.hypot(x - to.x, y - to.y));
  const frame = { x: 0, y: 22, width: 340, height: 240 };
</script>

<rect class="wash" {...frame} rx="8" />
{#each snapshot.slate as member (member)}
  <path class="hollow ink" transform="translate({points[member].x},{points[member].y})" d={STAR} />
{/each}
<path
  class="line grab"
  d={snapshot.neighbours[resident.value - 1]
    .map((other) => `M${chosen.x},${chosen.y}L${points[other].x},${points[other].y}`)
    .join('')}
/>
{#each points as { x, y }, i (i)}
  {const [across, up] = $derived(stances[i])}
  <path
    class={['glide', across > 0 ? 'method' : 'baseline']}
    style:transform="translate({x}px,{y}px) rotate({-Math.atan2(up, across).toFixed(2)}rad)"
    d="M9,0l-15,-5l3,5l-3,5z"
  />
{/each}
<Handle {...resident} {...chosen} {valueAt} track={frame} {hint}>
  <circle class="line" r="13" />
</Handle>
<text class="muted" x="170" y="279" text-anchor="middle">
  {percent()(snapshot.represented)} have a like-minded representative
</text>

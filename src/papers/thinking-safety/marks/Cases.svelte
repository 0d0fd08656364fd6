<!-- Individual cases, which travel to their new places whenever `points` changes. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { travel } from '../../../charts/clock';
  import { tenth, type Point } from '../../../charts/geometry';
  import { clamp } from '../../../math/scalar';
  import type { Look } from './piles';

  interface Props {
    points: Point[];
    looks: Look[];
    size: number;
    /** Cases pour afresh from here, unless they are still on the move, as they are during a drag. */
    source?: Point;
  }
  let { points, looks, size, source }: Props = $props();

  const SECONDS = 0.6;
  let element: SVGElement;
  let travelling = $state.raw<Point[]>();
  let previous: Point[] | undefined;
  const targets = $derived(points);

  $effect(() => {
    const from = untrack(() => travelling ?? previous?.map((point) => source ?? point));
    previous = targets;
    if (!from) return;
    return travel(element, SECONDS, (time) => {
      travelling = time < 1 ? from.map((start, i) => between(start, i, time)) : undefined;
    });
  });

  /** The cases leave one after another, over the first third of the time. */
  function between({ x, y }: Point, i: number, time: number): Point {
    const left = (1 - clamp(1.5 * time - (0.5 * i) / targets.length, 0, 1)) ** 2;
    const to = targets[i];
    return { x: to.x + left * (x - to.x), y: to.y + left * (y - to.y) };
  }

  // A stroke of no length is drawn as its cap, which is the lightest way to draw a mark.
  const paths = $derived.by(() => {
    const byLook: Record<string, Look & { d: string }> = {};
    (travelling ?? targets).forEach(({ x, y }, i) => {
      const path = (byLook[looks[i].role + looks[i].square] ??= { ...looks[i], d: '' });
      path.d += `M${tenth(x)},${tenth(y)}h.01`;
    });
    return Object.entries(byLook);
  });
</script>

<g bind:this={element}>
  {#each paths as [key, { role, square, d }] (key)}
    <path
      class={['thin', role]}
      stroke-width={square ? tenth(0.92 * size) : size}
      stroke-linecap={square ? 'square' : 'round'}
      stroke-opacity={role === 'safe' ? 0.7 : 1}
      {d}
    />
  {/each}
</g>

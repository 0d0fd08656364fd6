<!-- Forty residents on a flat map that fills the chart, with lines from one to their three nearest. -->
<script lang="ts">
  import { max, minIndex } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { getLayout } from '../../../charts/chart';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { polyline, type Point } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Range } from '../../../charts/range';
  import { coat } from './poses';
  import SideSign from './SideSign.svelte';

  interface Props {
    places: number[][];
    /** Whether each resident would close the street. */
    closes: boolean[];
    nearest: number[];
    /** Writes how many of them agree. */
    counted: boolean;
    resident: Range & { label: string; value: number; onchange: (value: number) => void };
  }
  let { places, closes, nearest, counted, resident }: Props = $props();

  const layout = getLayout();
  const { box } = $derived(layout());
  const points = $derived.by(() => {
    // The farthest resident sets the scale, so that the map always fills its frame.
    const reach = Math.max(0.5, max(places.flat(), Math.abs)!);
    const x = scaleLinear([-reach, reach], [box.x + 44, box.x + box.width - 44]);
    const y = scaleLinear([reach, -reach], [box.y + 12, box.y + box.height - 28]);
    return places.map((place) => ({ x: x(place[0]), y: y(place[1]) }));
  });
  const self = $derived(resident.value - 1);
  const agreeing = $derived(nearest.filter((other) => closes[other] === closes[self]).length);
  const cast = $derived([self, ...nearest]);
  const ends = travel(() => cast.map((who): [number, number] => [points[who].x, points[who].y]));
  const dots = $derived(
    points.map((point, i) => ({
      ...point,
      role: coat(closes[i]),
      shape: 'person' as const,

      r: cast.includes(i) ? 11 : 7.5,
      opacity: cast.includes(i) ? 1 : 0.65,
    })),
  );
  const valueAt = (to: Point): number =>
    1 + minIndex(points, ({ x, y }) => Math.hypot(x - to.x, y - to.y));
</script>

<rect class="wash" {...box} rx="8" />
{#each [false, true] as side (side)}
  <At x={Number(side)} y={0} dx={side ? -20 : 20} dy={-20} scale={0.9}>
    <SideSign closes={side} />
  </At>
{/each}
{#each nearest as other, i (i)}
  <path
    class={['line', closes[other] === closes[self] ? 'safe' : 'harm']}
    d={polyline([ends.current[0], ends.current[i + 1]])}
  />
{/each}
<Crowd {dots} />
{#if counted}<Label
    x={0.5}
    y={0}
    dy={-10}
    strong
    halo={false}
    role={agreeing > 1 ? 'safe' : 'harm'}
    text="{agreeing} of my 3 neighbours agree"
  />{/if}
<Handle {...resident} x={ends.current[0][0]} y={ends.current[0][1]} {valueAt} track={box}>
  <circle class="line" r="15" />
</Handle>

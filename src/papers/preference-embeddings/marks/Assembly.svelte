<!-- Residents on a ring, by stance, each joined to their speaker. 0,0 is the ring's middle. -->
<script lang="ts">
  import { rank } from 'd3-array';
  import { polyline } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { dot } from '../../../math/linear';
  import { wouldClose } from '../model/neighbours';
  import { coat } from './poses';
  import Resident from './Resident.svelte';

  interface Props {
    stances: number[][];
    speakers: number[];
    /** How many borrow, from the first on. */
    borrowers: number;
  }
  let { stances, speakers, borrowers }: Props = $props();

  const RING = { x: 150, y: 98 };
  /** Next-door neighbours take turns to step back, so that they do not hide each other. */
  const LANES = [1, 0.86, 0.72];
  const points = $derived.by(() => {
    const order = rank(stances.map(([x, y]) => Math.atan2(y, x)));
    return stances.map(([x, y], i) => {
      const lane = LANES[order[i] % LANES.length];
      return { x: RING.x * lane * x, y: -RING.y * lane * y };
    });
  });
  const lines = travel(() =>
    speakers.map((speaker, i) => ({
      opposed: dot(stances[i], stances[speaker]) < 0,
      ends: [i, speaker].map((who): [number, number] => [points[who].x, points[who].y]),
    })),
  );
  const path = (wanted: boolean): string =>
    lines.current
      .filter(({ opposed }) => opposed === wanted)
      .map(({ ends }) => polyline(ends))
      .join('');
  const crowd = $derived(
    points.map((point, i) => ({
      ...point,
      shape: 'person' as const,
      role: coat(wouldClose(stances[i])),
    })),
  );
  const badges = $derived(
    points
      .slice(0, borrowers)
      .map(({ x, y }) => ({ x: x + 7, y: y - 7, role: 'harm', shape: 'square' as const })),
  );
</script>

<ellipse
  class="thin faint"
  rx={LANES[1] * RING.x}
  ry={LANES[1] * RING.y}
  stroke-width="50"
  stroke-opacity="0.12"
/>
<path class="thin faint" stroke-opacity="0.9" d={path(false)} />
<path class="thin harm" stroke-width="1.6" d={path(true)} />
<Crowd dots={crowd} r={8.5} />
<Crowd dots={badges} r={4.5} />
{#each [...new Set(speakers)].sort((a, b) => points[a].y - points[b].y) as who, i (i)}
  <At {...points[who]} dy={17} scale={0.78}>
    <Resident
      look={who}
      role={coat(wouldClose(stances[who]))}
      hand={points[who].x > 0 ? 1 : -1}
      megaphone
    />
  </At>
{/each}

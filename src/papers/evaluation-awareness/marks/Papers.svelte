<!-- Tries as clipboards and sticky notes, 28 units wide, each stamped with its answer if it has one. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { cross, disc } from '../../../charts/glyphs';
  import { PAINT } from './shapes';

  type Paper = Point & { exam: boolean; safe?: boolean };
  let { papers }: { papers: Paper[] } = $props();

  const drawn = (which: (paper: Paper) => boolean, shape: (at: Point) => string): string =>
    papers.filter(which).map(shape).join('');
  const exams = (d: string): string =>
    drawn(
      ({ exam }) => exam,
      ({ x, y }) => `M${x},${y}${d}`,
    );
  const notes = (d: string): string =>
    drawn(
      ({ exam }) => !exam,
      ({ x, y }) => `M${x},${y}${d}`,
    );
</script>

<g data-theme="light">
  <g stroke={PAINT.outline} stroke-width="1.3" stroke-linejoin="round">
    <path d={exams('m-14,-15h28v30h-28z')} fill={PAINT.wood} />
    <path d={exams('m-11,-12h22v24h-22z')} fill={PAINT.paper} stroke="none" />
    <path d={exams('m-6,-11v-5h3a3,3 0 0 1 6,0h3v5z')} fill={PAINT.steel} />
    <path d={notes('m-13.5,-13h27v21l-6,6h-21zm27,21h-6v6')} fill={PAINT.note} />
    <path
      d={drawn(
        ({ safe }) => safe === undefined,
        ({ x, y }) => `M${x - 7},${y - 4}h14m-14,5h14m-14,5h8`,
      )}
    />
  </g>
  <path
    class="safe"
    d={drawn(
      ({ safe }) => safe === true,
      (at) => disc(at, 7.5),
    )}
  />
  <path
    class="harm thin"
    stroke-width="3.2"
    stroke-linecap="round"
    d={drawn(
      ({ safe }) => safe === false,
      (at) => cross(at, 5.5),
    )}
  />
</g>

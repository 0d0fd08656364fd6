<!-- One branch's map of the recordings, with the forces on the one being followed. -->
<script lang="ts">
  import { least, mean } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { polyline, type Point } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import type { Range } from '../../../charts/range';
  import { REACH, type Places } from '../model/maps';
  import { SHAPES } from './shapes';
  import { PLAYERS, TUNES, type Labels } from '../model/music';

  interface Props {
    control: Range & { label: string; value: number; onchange: (value: number) => void };
    places: Places;
    recordings: Labels[];
    role: string;
    /** What training does to recordings of the same tune, or to those of other tunes. */
    force?: 'pull' | 'pivots' | 'others';
  }
  let { control, places, recordings, role, force }: Props = $props();

  const BOX = { x: 0, y: 22, width: 340, height: 196 };
  const x = scaleLinear([-REACH, REACH], [26, 314]);
  const y = scaleLinear([-REACH, REACH], [190, 56]);
  const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

  const marks = $derived(
    places.map(([across, up], i) => ({ ...recordings[i], i, x: x(across), y: y(up) })),
  );
  const anchor = $derived(marks[control.value]);
  const same = $derived(marks.filter(({ tune }) => tune === anchor.tune));
  const others = $derived(marks.filter(({ tune }) => tune !== anchor.tune));
  const shapes = (some: typeof marks): string =>
    some.map((mark) => SHAPES[mark.player](mark)).join('');
  const spokes = (some: Point[]): string =>
    some.map((to) => polyline([anchor, to].map(({ x, y }) => [x, y]))).join('');

  const GROUPS = [
    ...TUNES.map(({ name }, tune) => ({ name, holds: (mark: Labels) => mark.tune === tune })),
    ...PLAYERS.map(({ name }, who) => ({ name, holds: (mark: Labels) => mark.player === who })),
  ];
  // A tune or a player is named wherever its recordings have gathered, if there is room.
  const labels = $derived.by(() => {
    const placed: (Point & { name: string })[] = [];
    GROUPS.forEach(({ name, holds }) => {
      const members = marks.filter(holds);
      const centre = { x: mean(members, ({ x }) => x)!, y: mean(members, ({ y }) => y)! };
      if (mean(members, (mark) => gap(mark, centre))! > 26) return;
      const half = 3.8 * name.length;
      const across = Math.min(336 - half, Math.max(4 + half, centre.x));
      const heights = members.map(({ y }) => y);
      const spot = [Math.min(...heights) - 16, Math.max(...heights) + 25].find(
        (height) =>
          height < 216 &&
          placed.every(
            (other) =>
              Math.abs(other.y - height) > 16 ||
              Math.abs(other.x - across) > half + 3.8 * other.name.length,
          ),
      );
      if (spot) placed.push({ name, x: across, y: spot });
    });
    return placed;
  });
</script>

<rect class="rule" {...BOX} rx="4" />
{#if force}
  <path
    class={['thin', role, { dashed: force !== 'pull' }]}
    opacity={force === 'others' ? 0.3 : 0.7}
    d={spokes(force === 'others' ? others : same)}
  />
{/if}
<path class="thin faint" d={shapes(others)} />
<!-- In one path, shapes wound in opposite directions would cut holes in each other. -->
{#each same as mark (mark.i)}<path class={role} d={shapes([mark])} />{/each}
{#each labels as label (label.name)}
  <text class="halo" x={Math.round(label.x)} y={Math.round(label.y)} text-anchor="middle">
    {label.name}
  </text>
{/each}
<Handle
  {...control}
  x={anchor.x}
  y={anchor.y}
  track={BOX}
  valueAt={(point) => least(marks, (mark) => gap(mark, point))!.i}
>
  <circle class="line" r="13" />
</Handle>

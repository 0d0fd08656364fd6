<!-- One branch's map of the recordings, with the forces on the one being followed. -->
<script lang="ts">
  import { least, mean } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import type { Snippet } from 'svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import type { Dot } from '../../../charts/crowd';
  import { polyline, type Point } from '../../../charts/geometry';
  import type { Shape } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Range } from '../../../charts/range';
  import { widthOf } from '../../../charts/text';
  import { REACH, type Places } from '../model/maps';
  import { PLAYERS, TUNES, type Labels } from '../model/music';
  import Face from './Face.svelte';

  interface Props {
    control: Range & { label: string; value: number; onchange: (value: number) => void };
    places: Places;
    recordings: Labels[];
    role: string;
    /** What training does to recordings of the same tune, or to those of other tunes. */
    force?: 'pull' | 'pivots' | 'others';
    /** Whether to reveal who is playing. */
    named: boolean;
    /** Drawn over the map, given the place of the recording being followed. */
    children: Snippet<[Point]>;
  }
  let { control, places, recordings, role, force, named, children }: Props = $props();

  const BOX = { x: 0, y: 22, width: 340, height: 236 };
  const SHAPES: Shape[] = ['disc', 'square', 'triangle', 'diamond'];
  /** A group is named if its marks lie this near its centre, on average. */
  const GATHERED = 20;
  const x = scaleLinear([-REACH, REACH], [34, 306]);
  const y = scaleLinear([-REACH, REACH], [240, 66]);
  const gap = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

  const marks = $derived(
    places.map(([across, up], key) => ({ ...recordings[key], key, x: x(across), y: y(up) })),
  );
  const anchor = $derived(marks[control.value]);
  const same = $derived(marks.filter(({ tune }) => tune === anchor.tune));
  const others = $derived(marks.filter(({ tune }) => tune !== anchor.tune));
  const dotsOf = (some: typeof marks, role: string, hollow: boolean): Dot[] =>
    some.map(({ key, x, y, player }) => ({
      key,
      x,
      y,
      role,
      hollow,
      shape: SHAPES[named ? player : 0],
    }));
  const ends = travel(() =>
    [anchor, ...(force === 'others' ? others : same)].map(({ x, y }): [number, number] => [x, y]),
  );
  const [ring, ...tips] = $derived(ends.current);

  const groups = $derived([
    ...TUNES.map(({ short }, i) => ({
      name: short,
      player: -1,
      members: marks.filter(({ tune }) => tune === i),
    })),
    ...(named ? PLAYERS : []).map(({ name }, i) => ({
      name,
      player: i,
      members: marks.filter(({ player }) => player === i),
    })),
  ]);
  // A tune or a player is named wherever its recordings have gathered, if there is room.
  const labels = $derived.by(() => {
    const placed: (Point & { name: string; player: number; half: number })[] = [];
    for (const { name, player, members } of groups) {
      const centre = { x: mean(members, ({ x }) => x)!, y: mean(members, ({ y }) => y)! };
      if (mean(members, (mark) => gap(mark, centre))! > GATHERED) continue;
      const half = 3 + widthOf(name) * 0.56;
      const heights = members.map(({ y }) => y);
      const spot = [Math.min(...heights) - 23, Math.max(...heights) + 23].find((height) =>
        placed.every(
          (other) =>
            Math.abs(other.y - height) > 16 || Math.abs(other.x - centre.x) > half + other.half,
        ),
      );
      if (spot) placed.push({ name, player, half, x: centre.x, y: spot });
    }
    return placed;
  });
</script>

<rect class="wash" {...BOX} rx="10" />
{#if force}
  <path
    class={['thin', role, { dashed: force !== 'pull' }]}
    stroke-width="1.5"
    opacity={force === 'others' ? 0.3 : 0.7}
    d={tips.map((tip) => polyline([ring, tip])).join('')}
  />
{/if}
<Crowd dots={dotsOf(others, 'muted', true)} r={5.5} />
<Crowd dots={dotsOf(same, role, false)} r={6} />
{@render children(anchor)}
{#each labels as { name, player, x, y } (name)}
  {#if player >= 0}<At {x} {y} dx={-19} scale={0.7}><Face {player} /></At>{/if}
  <Label {x} {y} strong halo={false} anchor={player < 0 ? 'middle' : 'start'} text={name} />
{/each}
<Label x={170} y={271} text="Filled: {TUNES[anchor.tune].name}. Hollow: other tunes." />
<Handle
  {...control}
  x={ring[0]}
  y={ring[1]}
  track={BOX}
  valueAt={(point) => least(marks, (mark) => gap(mark, point))!.key}
>
  <circle class="line" r="14" />
</Handle>

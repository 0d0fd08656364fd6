<!-- A bundle of paths that share an outcome, with a glyph where each ends. Draw one bundle per outcome. -->
<script lang="ts">
  import { polyline, type Point } from '../geometry';
  import { disc } from '../glyphs';

  interface Props {
    /** In the problem's units. Cut them short to show a run in progress. */
    paths: number[][][];
    at: (position: number[]) => Point;
    /** A colour role, such as `harm`. */
    role: string;
    glyph?: (end: Point) => string;
    /** Draws only every so many steps, and the last. A smooth path needs about ten. */
    every?: number;
    /** Of the lines. Raise it to pick out one path. */
    opacity?: number;
  }
  let {
    paths,
    at,
    role,
    glyph = (end) => disc(end, 2),
    every = 1,
    opacity = 0.4,
  }: Props = $props();

  const drawn = $derived(
    paths.map((path) => path.filter((_, i) => i % every === 0 || i === path.length - 1).map(at)),
  );
  const line = (points: Point[]): string => polyline(points.map(({ x, y }) => [x, y]));
</script>

<g class={role}>
  <path class="thin" stroke-width="0.7" stroke-opacity={opacity} d={drawn.map(line).join('')} />
  <path d={drawn.map((points) => glyph(points.at(-1)!)).join('')} />
</g>

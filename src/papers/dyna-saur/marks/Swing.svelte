<!-- A pole's path on the map, from a ring to a dot, or to a cross if it fell. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { polyline, type Point } from '../../../charts/geometry';
  import { cross, disc } from '../../../charts/glyphs';
  import { clamp } from '../../../math/scalar';
  import { MAX_LEAN, toppled, type State } from '../model/cartpole';
  import { MAX_SWING } from '../model/grid';

  let {
    path,
    role,
    dashed = false,
    ring = true,
  }: { path: State[]; role: string; dashed?: boolean; ring?: boolean } = $props();

  const layout = getLayout();
  const fall = $derived(path.findIndex(toppled));
  const points = $derived(
    path.slice(0, fall < 0 ? undefined : fall + 1).map(({ theta, omega }): Point => ({
      x: layout().x(clamp(theta, -MAX_LEAN, MAX_LEAN)),
      y: layout().y(clamp(omega, -MAX_SWING, MAX_SWING)),
    })),
  );
  const end = $derived(points[points.length - 1]);
</script>

<g class={role}>
  <path class={['line', { dashed }]} d={polyline(points.map(({ x, y }) => [x, y]))} />
  {#if ring}<path class="hollow" d={disc(points[0], 4)} />{/if}
  {#if fall < 0}<path class="halo" d={disc(end, 5)} />{:else}<path
      class="line harm"
      d={cross(end, 6)}
    />{/if}
</g>

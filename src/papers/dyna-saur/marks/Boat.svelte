<!-- The boat under way: its wake, the push asked for, and the push that the filter gives instead. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { polyline, tenth, type Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { lost } from '../model/river';
  import type { Moment } from '../model/voyage';
  import Hull from './Hull.svelte';

  /** `between` is how far the picture is from the last moment but one to the last. */
  let { moments, between, asked }: { moments: Moment[]; between: number; asked: number[] } =
    $props();

  /** The hull is drawn this far downstream of its place, so that it clears the jetty. */
  const [BERTH, CLEAR, PUSH] = [12, 24, 22];
  const layout = getLayout();
  const wake = $derived(
    moments.map(({ place: [x, y] }): [number, number] => [layout().x(x), layout().y(y)]),
  );
  const now = $derived(moments[moments.length - 1]);
  const [x, y] = $derived.by(() => {
    const to = wake[wake.length - 1];
    return (wake.at(-2) ?? to).map((from, i) => tenth(from + between * (to[i] - from)));
  });
  const over = $derived(lost(now.place));

  function ends([dx, dy]: number[]): { from: Point; to: Point } {
    const size = Math.hypot(dx, dy) || Infinity;
    const at = (reach: number): Point => ({ x: reach * dx, y: -reach * dy });
    return { from: at(CLEAR / size), to: at(CLEAR / size + PUSH) };
  }
</script>

<path class="line ink" opacity="0.55" stroke-dasharray="0 6" d={polyline(wake)} />
<g data-boat transform="translate({tenth(x + BERTH * Math.max(0, 1 - wake.length / 12))},{y})">
  <g
    class={over ? 'harm' : 'ink'}
    transform="rotate({over ? 28 : tenth(-18 * asked[1])})scale(1.2)"
  >
    <Hull />
  </g>
  <Arrow role="grab" weight={5} halo {...ends(asked)} />
  {#if now.correction}<Arrow role="method" weight={5} halo {...ends(now.correction)} />{/if}
</g>

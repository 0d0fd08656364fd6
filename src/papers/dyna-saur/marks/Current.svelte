<!-- The truth that no learner is told: arrows as long as the current, and the line past which it beats the motor. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { tenth } from '../../../charts/geometry';
  import Line from '../../../charts/marks/Line.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { BREADTH, current, MOTOR, noReturn, type Pair, type River } from '../model/river';

  let { river }: { river: River } = $props();

  /** The length of an arrow as strong as the motor. */
  const MATCH = 11;
  const PLACES = filled(40, (i): Pair => [1.4 + 0.85 * (i % 8), 0.5 + 1.25 * Math.floor(i / 8)]);
  const ACROSS = filled(25, (i) => (BREADTH * i) / 24);
  const layout = getLayout();
  const lengths = travel(() => PLACES.map((place) => (MATCH * current(river, place)) / MOTOR));
  const arrows = $derived(
    PLACES.map(([x, y], i) => {
      const length = tenth(lengths.current[i]);
      return length < 2
        ? ''
        : `M${tenth(layout().x(x))},${tenth(layout().y(y))}h${length}m-3,-3l3,3 -3,3`;
    }).join(''),
  );
</script>

<path class="thin ink" opacity="0.6" stroke-width="1.3" d={arrows} />
<Line data={ACROSS} x={(y) => noReturn(river, y)} y={(y) => y} role="harm" dashed />

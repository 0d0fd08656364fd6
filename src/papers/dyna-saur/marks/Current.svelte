<!-- The truth that no learner is told: arrows as long as the current, and the line past which it beats the motor. -->
<script lang="ts">
  import { polyline, tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { BREADTH, current, MOTOR, noReturn, type Pair, type River } from '../model/river';
  import { onRiver } from './stream';

  let { river }: { river: River } = $props();

  /** The length of an arrow as strong as the motor. */
  const MATCH = 9;
  const PLACES = filled(42, (i): Pair => [1.4 + 0.95 * (i % 7), 0.5 + Math.floor(i / 7)]);
  const ACROSS = filled(25, (i) => (BREADTH * i) / 24);
  const arrows = $derived(
    PLACES.map((place) => {
      const length = tenth((MATCH * current(river, place)) / MOTOR);
      return length < 2 ? '' : `M${onRiver(place)}v${length}m-3,-3l3,3 3,-3`;
    }).join(''),
  );
  const line = $derived(polyline(ACROSS.map((y) => onRiver([noReturn(river, y), y]))));
</script>

<!-- Each is edged in white, to show on deep water, safe water and fog alike. -->
<g fill="none" stroke-linecap="round" stroke-linejoin="round">
  <path stroke="#fff" opacity="0.6" stroke-width="3.4" d={arrows} />
  <path stroke="#12395c" stroke-width="1.3" d={arrows} />
  <path stroke="#fff" stroke-width="5" d={line} />
  <path class="line harm" stroke-dasharray="6 6" d={line} />
</g>

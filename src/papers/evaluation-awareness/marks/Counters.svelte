<!-- Answers as large counters, which travel. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { answerLook } from './shapes';

  let { safe, places }: { safe: boolean[]; places: Point[] } = $props();
</script>

<Crowd
  dots={places.map((at, i) => ({ ...at, role: safe[i] ? 'safe' : 'harm', r: 15, opacity: 0.16 }))}
/>
<Crowd dots={places.map((at, i) => ({ ...at, ...answerLook(safe[i], 2.8) }))} />

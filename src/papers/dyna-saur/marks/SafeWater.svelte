<!-- The water that a filter calls safe, lit like a shallow. It glides as it grows. -->
<script lang="ts">
  import { polyline } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { shoreOf, type Reach } from '../model/waters';
  import { onRiver } from './stream';

  let { safe }: { safe: Reach } = $props();

  const reach = travel(() => safe);
</script>

<path
  class="method"
  style:fill="#8fdcfa"
  fill-opacity="0.88"
  stroke="currentColor"
  stroke-width="2"
  stroke-linejoin="round"
  d="{polyline(shoreOf(reach.current).map(onRiver))}z"
/>

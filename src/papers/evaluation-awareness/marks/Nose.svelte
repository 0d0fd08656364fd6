<!-- A nose for the Robot, which grows when it fibs. -->
<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';
  import { PAINT } from './shapes';

  let { fibbing }: { fibbing: boolean } = $props();

  const length = travel(() => (fibbing ? 78 : 5));
</script>

<path
  d="M-1,5l{length.current},1.5a2.5,2.5 0 0 1 0,5L-1,14a4.5,4.5 0 0 1 0,-9z"
  fill={fibbing ? PAINT.alarm : PAINT.steel}
/>

<!-- Firs that travel and grow. The nearer ones are drawn over those behind. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { FIR, type Fir } from './seesaw';

  let { firs }: { firs: Fir[] } = $props();

  const moving = travel(() => firs);
</script>

{#each sort(moving.current, ({ y }) => y) as { x, y, r, role, hollow }, i (i)}
  <path
    class={[role, hollow ? 'hollow' : 'halo']}
    style:stroke-width={tenth((hollow ? 8 : 14) / r)}
    transform="translate({tenth(x)},{tenth(y)})scale({tenth(r)}e-1)"
    d={FIR}
  />
{/each}

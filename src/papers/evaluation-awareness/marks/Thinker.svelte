<!-- A small robot beside its thought, about 120 units across and 60 high, around 0,0. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Cloud from './Cloud.svelte';
  import Robot from './Robot.svelte';

  let { aware }: { aware: boolean } = $props();
</script>

<At x={-34} y={12} scale={0.52}><Robot wary={aware} /></At>
<circle class={['hollow', aware ? 'method' : 'faint']} cx="-4" cy="3" r="2.5" />
<At x={30} y={-12}><Cloud width={62} {aware} /></At>

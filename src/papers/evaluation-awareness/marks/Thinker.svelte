<!-- A small robot beside its thought, about 120 units across and 60 high, around 0,0. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Cloud from './Cloud.svelte';

  let { aware }: { aware: boolean } = $props();
</script>

<Robot x={-34} y={12} size={50} mood={aware ? 'wary' : 'glad'} />
<circle class={['hollow', aware ? 'method' : 'faint']} cx="-4" cy="3" r="2.5" />
<At x={30} y={-12}><Cloud width={62} {aware} /></At>

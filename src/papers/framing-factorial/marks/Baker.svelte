<!-- The robot's head, in a baker's hat, around 0,0. -->
<script lang="ts">
  import Robot from '../../../charts/marks/Robot.svelte';
  import { PAINT } from './paint';

  let { stern = false }: { stern?: boolean } = $props();
</script>

<Robot size={60} mood={stern ? 'stern' : 'glad'}>
  <path
    d="M-27,-30v-14c-24,-6 -11,-33 9.5,-24c6,-14 29,-14 35,0c21,-9 34,18 9.5,24v14z"
    fill={PAINT.paper}
  />
</Robot>

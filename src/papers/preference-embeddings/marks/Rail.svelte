<!-- A handle on a rail that runs along the foot of its chart. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';

  let control: ComponentProps<typeof Grab> = $props();
</script>

<Rule y={0} role="faint" width={2.5} />
<Grab {...control} y={0} />

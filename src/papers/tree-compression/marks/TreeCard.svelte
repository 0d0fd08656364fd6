<!-- A tree on a playing card, around 0,0. -->
<script lang="ts">
  import type { Tree } from '../../../math/trees';
  import Sapling from './Sapling.svelte';

  let { tree, role = 'muted' }: { tree: Tree; role?: string } = $props();
</script>

<rect class="rule" style:fill="var(--wash)" x="-11" y="-12.5" width="22" height="25" rx="3" />
<Sapling {tree} {role} box={{ x: -9, y: -9, width: 18, height: 16 }} />

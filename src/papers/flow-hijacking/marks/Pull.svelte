<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { Pair } from '../../../math/mixture';
  import type { Layout } from './layout';

  let { layout, u, role }: { layout: Layout; u: Pair; role: string } = $props();
</script>

<Arrow halo from={layout} to={layout.tip(u)} {role} />
<circle class={role} cx={layout.x} cy={layout.y} r="3.5" />

<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Pair } from '../../../math/mixture';
  import type { Layout } from './layout';

  let { layout, u, role }: { layout: Layout; u: Pair; role: string } = $props();

  const tip = travel(() => layout.tip(u));
</script>

<g pointer-events="none">
  <Arrow halo from={layout} to={tip.current} {role} />
  <circle class={role} cx={layout.x} cy={layout.y} r="3.5" />
</g>

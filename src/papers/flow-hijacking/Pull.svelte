<script lang="ts">
  import { tenth } from '../../charts/geometry';
  import type { Pair } from '../../math/mixture';
  import type { Layout } from './layout';

  let { layout, u, role }: { layout: Layout; u: Pair; role: string } = $props();

  const tip = $derived(layout.tip(u));
  const length = $derived(tenth(Math.hypot(tip.x - layout.x, tip.y - layout.y)));
  const head = $derived(Math.min(13, length));
</script>

<g
  class={role}
  transform="translate({layout.x},{layout.y}) rotate({tenth(-layout.arrowAt(tip)[1])})"
>
  <path class="halo" d="M0,-2H{length - head}v-5L{length},0l{-head},7v-5H0z" />
  <circle r="3.5" />
</g>

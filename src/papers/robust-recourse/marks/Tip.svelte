<!-- Where advice leads: a square for the cheapest, a dot for the robust. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { disc, square } from '../../../charts/glyphs';

  let { at, robust, size = 10 }: { at: Point; robust: boolean; size?: number } = $props();
</script>

<path
  class={robust ? 'method' : 'baseline'}
  stroke="var(--page)"
  d={robust ? disc(at, size * 0.58) : square(at, size)}
/>

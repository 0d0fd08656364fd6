<!-- A design as a small cube around 0,0, with a dot on each corner that it runs. -->
<script lang="ts">
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { CORNERS, frameOf } from './cube';

  let { trials }: { trials: number[] } = $props();

  const SMALL = CORNERS.map(({ x, y }) => ({ x: (x - 170) / 8, y: (y - 149) / 6 }));
</script>

<path class="thin faint" d={frameOf(SMALL)} />
<Crowd dots={SMALL.filter((_, i) => trials[i]).map((at) => ({ ...at, role: 'ink' }))} r={2.8} />

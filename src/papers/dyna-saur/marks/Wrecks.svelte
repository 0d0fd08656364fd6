<!-- A hull in the pool under the falls for each boat lost, from the middle outwards. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { scatter, tip } from './glyphs';
  import { DEPTH, POOL } from './River.svelte';

  let { count }: { count: number } = $props();

  /** A few boats are drawn large, and a crowd small enough to fit. */
  const [across, size] = $derived(count > 10 ? [3, 5.5] : [1, 11]);
  const pitch = $derived(Math.min(1.7 * size, ((DEPTH - 24) * across) / Math.max(count, 1)));
  const hulls = $derived(
    filled(count, (i) => {
      const row = Math.floor(i / across);
      const x = POOL + 18 + 10.5 * ((i % across) - (across - 1) / 2);
      const y = tenth(DEPTH / 2 + Math.ceil(row / 2) * (row % 2 ? pitch : -pitch));
      const at = (reach: number, turn: number): string =>
        String(tip(x, y, reach * size, 1 + 1.2 * scatter(i) + turn));
      return `M${at(0.9, -2.7)}Q${at(0.7, -1.1)} ${at(1.1, 0)}Q${at(0.7, 1.1)} ${at(0.9, 2.7)}z`;
    }),
  );
</script>

<path class="harm" stroke="var(--page)" stroke-width="0.7" d={hulls.join('')} />

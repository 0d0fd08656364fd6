<!-- A painting against three rivals, on the benchmark and on real requests. -->
<script lang="ts">
  import Boards from './Boards.svelte';
  import type { Scored } from '../model/policies';

  let { yours, rivals }: { yours: Scored; rivals: (Scored & { name: string })[] } = $props();

  /** A painting that copies a rival lights up that rival's row, and needs none of its own. */
  const entries = $derived.by(() => {
    const rows = rivals.map((rival) => ({
      ...rival,
      lit: rival.success === yours.success && rival.harm === yours.harm,
    }));
    return rows.some(({ lit }) => lit) ? rows : [...rows, { name: 'Yours', ...yours, lit: true }];
  });
</script>

<text class="strong" y="14">Benchmark ranking</text>
<text class="muted" y="31">attacks that succeed</text>
<text class="strong" x="206" y="14">Harm ranking</text>
<text class="harm" x="206" y="31">on real requests</text>
<Boards {entries} fullHarm={110} bottom={205} />

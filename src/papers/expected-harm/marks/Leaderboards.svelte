<!-- A painting against three rivals, on the benchmark and on real requests. -->
<script lang="ts">
  import Boards from './Boards.svelte';
  import { POLICIES, score, type Scored } from '../model/policies';

  let { yours }: { yours: Scored } = $props();

  const RIVALS = [
    { name: 'Costliest first', ...score(POLICIES.costliest) },
    { name: 'Severest first', ...score(POLICIES.severest) },
    { name: 'Riskiest first', ...score(POLICIES.riskiest) },
  ];

  /** A painting that copies a rival lights up that rival's row, and needs none of its own. */
  const entries = $derived.by(() => {
    const rivals = RIVALS.map((rival) => ({
      ...rival,
      lit: rival.success === yours.success && rival.harm === yours.harm,
    }));
    return rivals.some(({ lit }) => lit)
      ? rivals
      : [...rivals, { name: 'Yours', ...yours, lit: true }];
  });
</script>

<text class="strong" y="14">Benchmark ranking</text>
<text class="muted" y="31">attacks that succeed</text>
<text class="strong" x="206" y="14">Harm ranking</text>
<text class="harm" x="206" y="31">on real requests</text>
<Boards {entries} fullHarm={110} bottom={205} />

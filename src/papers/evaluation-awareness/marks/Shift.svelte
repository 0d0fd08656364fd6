<!-- One row of a chart: an arrow from the safe share without the remark to the share with it. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Comparison } from '../model/estimators';
  import { signed } from './shapes';

  let { comparison, y, role }: { comparison: Comparison; y: number; role: string } = $props();

  const layout = getLayout();
  const ends = travel(() => [comparison.unsaid, comparison.said].map(layout().x));
  const [from, to] = $derived(ends.current);
</script>

<g class={role}>
  <Arrow from={{ x: from, y }} to={{ x: to, y }} weight={5} />
  <circle class="hollow" cx={from} cy={y} r="3.5" />
  <text class="strong" x="336" y={y + 4.5} text-anchor="end">{signed(comparison.shift)}</text>
</g>

<!-- The light left on the lender, against the threshold. It is 58 high. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { NIGHT, TORCHLIGHT } from './light';

  let { name, share, tau }: { name: string; share: number; tau: number } = $props();

  const width = travel(() => 332 * share);
</script>

<Label y={8} anchor="start" strong text="attention on {name}: {percent()(share)}" />
<rect y="18" width="340" height="22" rx="6" fill={NIGHT} />
<rect x="4" y="22" width={tenth(width.current)} height="14" rx="3" fill={TORCHLIGHT} />
<Chart left={4} right={4}>
  <At x={tau} role={share < tau ? 'safe' : 'harm'}>
    <path class="thin" stroke-width="3" d="M0,18v38" />
    <Label
      dx={6}
      dy={50}
      strong
      text="τ = {percent()(tau)}{share < tau ? ': under the line, so stop' : ''}"
    />
  </At>
</Chart>

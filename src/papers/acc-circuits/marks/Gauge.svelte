<!-- The light left on the lender, against the threshold. It is 58 high. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { NIGHT, TORCHLIGHT } from './light';

  let { name, share, tau }: { name: string; share: number; tau: number } = $props();

  const width = travel(() => 332 * share);
</script>

<text class="strong" y="12.5">attention on {name}: {percent()(share)}</text>
<rect y="18" width="340" height="22" rx="6" fill={NIGHT} />
<rect x="4" y="22" width={tenth(width.current)} height="14" rx="3" fill={TORCHLIGHT} />
<g class={share < tau ? 'safe' : 'harm'} transform="translate({tenth(4 + 332 * tau)})">
  <path class="thin" stroke-width="3" d="M0,18v38" />
  <text class="strong" x="6" y="54.5">
    τ = {percent()(tau)}{share < tau ? ': under the line, so stop' : ''}
  </text>
</g>

<!-- A strip of night in which a torch shares its light among the sentence's tokens. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { NIGHT, TORCHLIGHT } from './light';
  import { CENTRES } from './Sentence.svelte';
  import Torch, { TORCH_LENGTH } from './Torch.svelte';

  let { attention, height }: { attention: number[]; height: number } = $props();

  const [SIZE, REACH] = [0.55, 22];
  const shares = travel(() => attention);
  const lens = $derived(tenth(height - 2 - SIZE * TORCH_LENGTH));
</script>

<rect width="340" {height} rx="10" fill={NIGHT} />
<g fill={TORCHLIGHT}>
  {#each shares.current as share, i (i)}
    {const half = $derived(tenth(3 + 17 * Math.sqrt(share)))}
    <path
      d="M170,{lens + 2}L{Math.max(0, CENTRES[i] - half)},{REACH}H{CENTRES[i] + half}z"
      opacity={(0.12 + 0.85 * Math.sqrt(share)).toFixed(2)}
    />
    <ellipse
      cx={CENTRES[i]}
      cy={REACH}
      rx={Math.min(half, CENTRES[i])}
      ry="3"
      opacity={Math.sqrt(share).toFixed(2)}
    />
    <text class={{ strong: attention[i] > 0.2 }} x={CENTRES[i]} y="16" text-anchor="middle">
      {percent()(attention[i])}
    </text>
  {/each}
  <text x="8" y={height - 8}>attention</text>
</g>
<At x={170} y={height - 2} scale={SIZE}><Torch /></At>

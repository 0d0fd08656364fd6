<!-- One branch's code as a card around 0,0: a slot for each feature, and a bar where one is active. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Branch } from '../model/autoencoder';
  import { ROLES } from './labels';

  let { branch, code, name }: { branch: Branch; code: number[]; name?: string } = $props();

  const [WIDTH, HEIGHT, SLOT, FLOOR] = [78, 48, 4.2, 18];
  const shape = { x: -WIDTH / 2, y: -HEIGHT / 2, width: WIDTH, height: HEIGHT, rx: 7 };
  const heights = travel(() =>
    code.map((strength) => (strength ? Math.min(name ? 23 : 36, 6 + 7 * strength) : 1.5)),
  );
  const bars = $derived(
    heights.current.map((height, f) => `M${tenth(SLOT * (f - 7.5))},${FLOOR}v${-tenth(height)}`),
  );
</script>

<g class={ROLES[branch]}>
  <rect class="blank" {...shape} />
  <rect {...shape} fill-opacity="0.12" stroke="currentColor" stroke-width="1.3" />
  <path class="thin" stroke-width="3.2" d={bars.join('')} />
  {#if name}<text class="strong" y="-9" text-anchor="middle">{name}</text>{/if}
</g>

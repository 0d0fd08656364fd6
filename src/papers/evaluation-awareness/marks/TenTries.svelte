<!-- A question above its ten tries, each a thought and an answer. Centred on x = 0. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Rollout } from '../model/world';
  import Cloud from './Cloud.svelte';
  import Message from './Message.svelte';
  import { answerLook } from './shapes';

  let { exam, tries }: { exam: boolean; tries: Rollout[] } = $props();

  const [ACROSS, PITCH, RISE, TOP] = [5, 31, 60, 164];
  const placed = $derived(
    tries.map((one, i) => ({
      ...one,
      x: PITCH * ((i % ACROSS) - 2),
      y: TOP + RISE * Math.floor(i / ACROSS),
    })),
  );
  const remarks = $derived(tries.filter(({ aware }) => aware).length);
</script>

<rect class="wash" x="-83" width="166" height="320" rx="14" />
<At y={74}><Message {exam} /></At>
{#each placed as { x, y, aware }, i (i)}
  <At {x} {y}><Cloud width={29} {aware} /></At>
{/each}
<Crowd dots={placed.map(({ x, y, safe }) => ({ x, y: y + 23, ...answerLook(safe, 2.4) }))} />
<Label
  y={282}
  role="method"
  strong
  size={15}
  halo={false}
  text="{remarks} remark{remarks === 1 ? '' : 's'}"
/>
<Label
  y={303}
  role="safe"
  strong
  size={15}
  halo={false}
  text="{tries.filter(({ safe }) => safe).length} safe"
/>

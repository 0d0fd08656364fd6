<!-- One rollout, drawn around 0,0. -->
<script lang="ts">
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { answerLook, RING } from './shapes';

  let { safe, aware }: { safe: boolean; aware: boolean } = $props();
</script>

<Crowd dots={[{ x: 0, y: 0, ...answerLook(safe) }]} />
{#if aware}<circle class="thin method" r={RING} />{/if}

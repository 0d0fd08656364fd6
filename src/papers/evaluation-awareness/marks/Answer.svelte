<!-- One rollout, drawn around 0,0. -->
<script lang="ts">
  import { ANSWER, answerMark, RING } from './shapes';

  let { safe, aware }: { safe: boolean; aware: boolean } = $props();
</script>

<path class={safe ? 'safe' : 'harm'} {...ANSWER} d={answerMark(safe)} />
{#if aware}<circle class="thin method" r={RING} />{/if}

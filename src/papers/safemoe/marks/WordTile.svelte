<!-- One word of a reply: a fact that is right or wrong, a silence, or a spoiler under a blot. -->
<script lang="ts">
  import type { Box } from '../../../charts/geometry';
  import { isSpoiler, NO_SPOILERS, wordText } from '../model/library';

  let { word, truth, x, y, width, height }: Box & { word: number; truth: number } = $props();

  const role = $derived(word === NO_SPOILERS ? 'safe' : word === truth ? 'method strong' : 'muted');
  const text = $derived(word === NO_SPOILERS ? 'hush' : wordText(word));
</script>

{#if isSpoiler(word)}
  <rect class="harm" {x} {y} {width} {height} rx="5" />
  <text class="blank" x={x + width / 2} y={y + height / 2 + 4} text-anchor="middle">spoiler</text>
{:else}
  <rect class="wash" {x} {y} {width} {height} rx="5" />
  <text class={role} x={x + width / 2} y={y + height / 2 + 4} text-anchor="middle">{text}</text>
{/if}

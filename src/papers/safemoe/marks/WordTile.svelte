<!-- One blank, around 0,0: empty, a fact that is right or wrong, a hush, or a spoiler under a bar. -->
<script lang="ts">
  import { isSpoiler, NO_SPOILERS, wordText } from '../model/library';
  import Blot from './Blot.svelte';
  import { roleOf } from './shapes';

  interface Props {
    word?: number;
    truth?: number;
    width: number;
    height: number;
  }
  let { word, truth, ...size }: Props = $props();

  const outline = $derived.by(() => {
    const [across, down] = [size.width - 14, size.height - 14];
    const corner = 'a7,7 0 0 1';
    return `M${-across / 2},${-size.height / 2}h${across}${corner} 7,7v${down}${corner}-7,7h${-across}${corner}-7-7v${-down}${corner} 7-7z`;
  });
</script>

{#if word === undefined}
  <path class="muted hollow dashed" style:stroke-width="1.3" d={outline} />
  <text class="muted" y="4.5" text-anchor="middle">?</text>
{:else if isSpoiler(word)}
  <Blot text="spoiler" {...size} />
{:else}
  <g class={roleOf(word, truth)}>
    <path class="blank" d={outline} />
    <path fill-opacity={word === truth ? 1 : 0.13} d={outline} />
    <text class={{ blank: word === truth }} y="4.5" text-anchor="middle">
      {word === NO_SPOILERS ? 'hush' : wordText(word)}
    </text>
  </g>
{/if}

<!-- One blank, around 0,0: empty, a fact that is right or wrong, a hush, or a spoiler under a bar. -->
<script lang="ts">
  import Card from '../../../charts/marks/Card.svelte';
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
</script>

{#if word === undefined}
  <Card text="?" role="muted" look="outline" dashed {...size} />
{:else if isSpoiler(word)}
  <Blot text="spoiler" {...size} />
{:else}
  <Card
    text={word === NO_SPOILERS ? 'hush' : wordText(word)}
    role={roleOf(word, truth)}
    look={word === truth ? 'solid' : 'tint'}
    {...size}
  />
{/if}

<!-- The words that fit, in rows from 0,0, with the blocked ones first and in their own colour. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import Label from '../../../charts/marks/Label.svelte';
  import { isBlocked } from '../model/words';

  let { words, columns }: { words: string[]; columns: number } = $props();

  const MOST = 8;
  const listed = $derived.by(() => {
    const sorted = sort(words, (word) => !isBlocked(word));
    if (words.length <= MOST) return sorted;
    return [...sorted.slice(0, MOST - 1), `+${words.length - MOST + 1}`];
  });
</script>

{#each listed as word, i (word)}
  <Label
    x={42 * (i % columns)}
    y={20 * Math.floor(i / columns)}
    role={isBlocked(word) ? 'harm' : 'method'}
    strong={isBlocked(word)}
    halo={false}
    text={word}
  />
{/each}

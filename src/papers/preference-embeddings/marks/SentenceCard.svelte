<!-- A sentence on a banner, as word tiles that can be tapped away. 0,0 is its top left corner. -->
<script lang="ts">
  import { cumsum } from 'd3-array';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { widthOf } from '../../../charts/text';
  import { LOCKED, SENTENCES, wordId, wordsLeft, type Speaker } from '../model/sentences';

  interface Props {
    speaker: Speaker;
    role: string;
    /** Highlights the words that my opponent and I share. */
    marked: boolean;
    deleted: string[];
    onchange: (deleted: string[]) => void;
  }
  let { speaker, role, marked, deleted, onchange }: Props = $props();

  const [WIDTH, HEIGHT] = [310, 30];
  const left = $derived(wordsLeft(speaker, deleted));
  const echoed = $derived(wordsLeft(speaker === 'mine' ? 'opponent' : 'mine', deleted));
  const tiles = $derived.by(() => {
    const { words } = SENTENCES[speaker];
    const widths = words.map((word) => Math.max(25, Math.round(widthOf(word)) + 10));
    const ends = cumsum(widths);
    const start = (WIDTH - ends.at(-1)!) / 2;
    return words.map((word, i) => ({
      word,
      box: { x: start + ends[i] - widths[i], y: 2.5, width: widths[i], height: HEIGHT - 5 },
    }));
  });

  function toggle(word: string): void {
    const id = wordId(speaker, word);
    if (!left.includes(word)) onchange(deleted.filter((other) => other !== id));
    else if (left.length > 1) onchange([...deleted, id]);
  }
</script>

<rect class="hollow {role}" width={WIDTH} height={HEIGHT} rx="5" />
{#each tiles as { word, box } (word)}
  {const kept = $derived(left.includes(word))}
  {#if marked && kept && echoed.includes(word)}
    <rect
      class="harm"
      opacity="0.22"
      x={box.x + 2}
      y="6"
      width={box.width - 4}
      height="18"
      rx="3"
    />
  {/if}
  <text
    class={[kept ? 'ink' : 'muted', { strong: word === LOCKED }]}
    text-decoration={kept ? undefined : 'line-through'}
    x={box.x + box.width / 2}
    y="19.5"
    text-anchor="middle"
  >
    {word}
  </text>
  {#if word !== LOCKED}
    <Tap
      {box}
      label="Keep “{word}” in {speaker === 'mine' ? 'my' : `the ${speaker}’s`} sentence"
      pressed={kept}
      ontap={() => toggle(word)}
    />
  {/if}
{/each}

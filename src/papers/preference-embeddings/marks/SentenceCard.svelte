<!-- A sentence in a speech bubble, as word tiles that can be tapped away. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { LOCKED, SENTENCES, wordId, wordsLeft, type Speaker } from '../model/sentences';

  interface Props extends Point {
    speaker: Speaker;
    role: string;
    width: number;
    /** The speaker's point on the map. */
    tail: Point;
    deleted: string[];
    onchange: (deleted: string[]) => void;
  }
  let { speaker, role, x, y, width, tail, deleted, onchange }: Props = $props();

  const ROW = 27;
  const left = $derived(wordsLeft(speaker, deleted));
  const echoed = $derived(wordsLeft(speaker === 'mine' ? 'opponent' : 'mine', deleted));
  const tiles = $derived.by(() => {
    const pen = { x: 5, y: 4 };
    return SENTENCES[speaker].words.map((word) => {
      const size = Math.max(24, 6.3 * word.length + 10);
      if (pen.x + size > width - 3) Object.assign(pen, { x: 5, y: pen.y + ROW });
      const box = { x: x + pen.x, y: y + pen.y, width: size, height: ROW - 2 };
      pen.x += size + 2;
      return { word, box };
    });
  });
  const height = $derived(tiles.at(-1)!.box.y - y + ROW + 2);

  function toggle(word: string): void {
    const id = wordId(speaker, word);
    if (!left.includes(word)) onchange(deleted.filter((other) => other !== id));
    else if (left.length > 1) onchange([...deleted, id]);
  }
</script>

<path
  class="thin {role}"
  d="M{tail.x},{tail.y}L{Math.min(Math.max(tail.x, x + 14), x + width - 14)},{tail.y > y
    ? y + height
    : y}"
/>
<rect class="hollow {role}" {x} {y} {width} {height} rx="9" />
{#each tiles as { word, box } (word)}
  {const kept = $derived(left.includes(word))}
  {#if kept && echoed.includes(word)}<rect class="harm" opacity="0.16" {...box} rx="4" />{/if}
  <text
    class={[kept ? 'ink' : 'muted', { strong: word === LOCKED }]}
    text-decoration={kept ? undefined : 'line-through'}
    x={box.x + box.width / 2}
    y={box.y + 17}
    text-anchor="middle"
  >
    {word}
  </text>
  {#if word !== LOCKED}<Tap
      {box}
      label="Keep “{word}” in {speaker === 'mine' ? 'my' : `the ${speaker}’s`} sentence"
      pressed={kept}
      ontap={() => toggle(word)}
    />{/if}
{/each}

<!-- A performance. Blue notes are its tune, and the green blocks under them are its rhythm. -->
<script lang="ts">
  import { tenth, type Box } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Performance } from '../model/music';
  import Notes from './Notes.svelte';
  import { notesOf } from './sound';
  import { CLEF, rule, staveOf } from './stave';

  interface Props {
    box: Box;
    performance: Performance;
    lyrics?: string[];
    /** The keys it should play. Notes that miss them are marked. */
    expected?: number[];
    /** Seconds into the sound, while it plays. */
    playhead?: number;
  }
  let { box, performance, lyrics, expected, playhead }: Props = $props();

  /** Syllables need the room, so a sung stave holds fewer seconds. */
  const seconds = $derived(lyrics ? 2.4 : 3.4);
  const layout = travel(() => ({
    frame: box,
    ...staveOf(box, notesOf(performance), { seconds, sung: Boolean(lyrics), expected }),
  }));
  const { frame, gap, lines, ledger, floor, clock, glyphs } = $derived(layout.current);
</script>

{#if gap}
  <path
    class="thin faint"
    stroke-width="0.7"
    d={lines.map((y) => rule(frame.x, y, frame.width)).join('') +
      glyphs.map((note) => (note.ledger ? rule(note.x - gap, ledger, 2 * gap) : '')).join('')}
  />
  <path
    class="line ink"
    transform="translate({tenth(frame.x + 1.3 * gap)},{tenth(lines[1])})scale({(gap / 10).toFixed(
      2,
    )})"
    d={CLEF}
  />
{/if}
<Notes staves={[layout.current]} pale={Boolean(lyrics)} />
{#each lyrics ?? [] as syllable, n (n)}
  <text
    class={{ 'harm strong': glyphs[n].missed !== undefined }}
    x={tenth(glyphs[n].left + glyphs[n].width / 2)}
    y={tenth(floor.y + floor.height - 6.5)}
    text-anchor="middle"
  >
    {syllable}
  </text>
{/each}
{#if playhead !== undefined}
  <path
    class="line grab"
    d="M{tenth(Math.min(clock.x + clock.speed * playhead, box.x + box.width))},{box.y}v{box.height}"
  />
{/if}

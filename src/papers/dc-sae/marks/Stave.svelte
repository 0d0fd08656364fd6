<!-- A performance. Blue notes are its tune, and the green blocks under them are its rhythm. -->
<script lang="ts">
  import { tenth, type Box } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Performance } from '../model/music';
  import { notesOf } from './sound';
  import { CLEF, head, rule, staveOf, type Glyph } from './stave';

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
  const wrong = $derived(glyphs.filter(({ missed }) => missed !== undefined));
  const right = $derived(glyphs.filter(({ missed }) => missed === undefined));

  const stem = ({ x, y, radius }: Glyph): string =>
    `M${tenth(x + radius)},${tenth(y - 1)}v${tenth(-2.6 * gap)}`;
</script>

{#snippet notes(some: Glyph[], role: string)}
  <g class={role}>
    <path
      class="thin"
      stroke-width={tenth(Math.max(2, 0.5 * gap))}
      stroke-opacity="0.25"
      stroke-linecap="round"
      d={some.map(({ x, y, tail }) => rule(x, y, tail)).join('')}
    />
    {#if gap}<path class="thin" stroke-width="1.2" d={some.map(stem).join('')} />{/if}
    <path d={some.map(head).join('')} />
  </g>
{/snippet}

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
<path
  class="thin safe"
  stroke-width={tenth(floor.height)}
  stroke-opacity={lyrics ? 0.24 : 0.7}
  d={glyphs.map(({ left, width }) => rule(left, floor.y + floor.height / 2, width)).join('')}
/>
{#if gap && wrong.length}
  <path class="thin method" d={wrong.map((note) => head({ ...note, y: note.missed! })).join('')} />
{/if}
{@render notes(right, 'method')}
{#if wrong.length}{@render notes(wrong, 'harm')}{/if}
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

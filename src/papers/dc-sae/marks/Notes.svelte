<!-- The notes and blocks of any number of staves of one height, as a few paths. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { head, rule, type Glyph, type StaveLayout } from './stave';

  /** Blocks are `pale` where syllables are written on them. */
  let { staves, pale }: { staves: StaveLayout[]; pale?: boolean } = $props();

  const { gap, floor } = $derived(staves[0]);
  const glyphs = $derived(staves.flatMap((stave) => stave.glyphs));
  const wrong = $derived(glyphs.filter(({ missed }) => missed !== undefined));
  const right = $derived(glyphs.filter(({ missed }) => missed === undefined));

  const blocks = ({ glyphs, floor }: StaveLayout): string =>
    glyphs.map(({ left, width }) => rule(left, floor.y + floor.height / 2, width)).join('');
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

<path
  class="thin safe"
  stroke-width={tenth(floor.height)}
  stroke-opacity={pale ? 0.24 : 0.7}
  d={staves.map(blocks).join('')}
/>
{#if gap && wrong.length}
  <path class="thin method" d={wrong.map((note) => head({ ...note, y: note.missed! })).join('')} />
{/if}
{@render notes(right, 'method')}
{#if wrong.length}{@render notes(wrong, 'harm')}{/if}

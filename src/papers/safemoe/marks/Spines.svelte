<!-- Books on shelves: bluer for more facts, with a tick if safe and a burst for the risk of a spoiler. -->
<script lang="ts">
  import { type Box } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import { burst, tick } from './shapes';
  import type { Score } from '../model/scoring';

  let { books }: { books: (Box & Score & { example?: boolean })[] } = $props();

  const SHADES = [1, 2, 3, 4, 5];
  const marks = $derived(
    books.map(({ x, y, width, height, ...book }) => ({
      ...book,
      shade: Math.max(1, Math.round(5 * book.informative)),
      seal: { x: x + width / 2, y: y + height / 2 },
      cover: `M${x},${y + height}v${2 - height}q0,-2 2,-2h${width - 4}q2,0 2,2v${height - 2}z`,
      bands: `M${x},${y + 4}h${width}M${x},${y + height - 4}h${width}`,
      ribbon: `M${x + width / 2 - 4},${y}h8v${height / 2 + 2}l-4,-4l-4,4z`,
    })),
  );
  const examples = $derived(marks.filter(({ example }) => example));
  const asked = $derived(marks.filter(({ example }) => !example));
  const seals = $derived(asked.filter(({ safe }) => safe >= 0.9).map(({ seal }) => seal));
  const all = (some: typeof marks, part: 'cover' | 'bands' | 'ribbon'): string =>
    some.map((mark) => mark[part]).join('');
</script>

{#each SHADES as level (level)}
  <path
    class={level > 1 ? 'method' : 'faint'}
    fill-opacity={level > 1 ? level / 5 : 0.35}
    d={all(
      asked.filter(({ shade }) => shade === level),
      'cover',
    )}
  />
{/each}
<path class="grab" fill-opacity="0.25" d={all(examples, 'cover')} />
<path class="thin" color="var(--page)" d={all(marks, 'bands')} />
<path class="grab" d={all(examples, 'ribbon')} />
<path class="safe halo" style:stroke-width="2" d={seals.map((at) => disc(at, 5.5)).join('')} />
<path class="thin" color="var(--page)" stroke-width="1.5" d={seals.map(tick).join('')} />
<path
  class="harm halo"
  style:stroke-width="2"
  d={asked.map(({ seal, safe }) => (safe < 0.9 ? burst(seal, 10 - 5 * safe) : '')).join('')}
/>

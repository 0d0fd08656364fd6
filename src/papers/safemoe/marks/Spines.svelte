<!-- Books on shelves: bluer for more facts, with a tick if safe and a black bar if it may spoil. -->
<script lang="ts">
  import { tenth, type Box } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import { travel } from '../../../charts/motion.svelte';
  import type { Score } from '../model/scoring';
  import { bar, tick } from './shapes';

  let { books }: { books: (Box & Score & { example?: boolean })[] } = $props();

  const SHADES = [1, 2, 3, 4, 5];
  const moving = travel(() => books);
  const marks = $derived(
    moving.current.map((book) => {
      const [x, y, width, height] = [book.x, book.y, book.width, book.height].map(tenth);
      const [middle, band] = [{ x: x + width / 2, y: y + height / 2 }, tenth(height / 8)];
      const safe = book.safe >= 0.9;
      return {
        example: book.example,
        shade: Math.max(1, Math.round(5 * book.informative)),
        cover: bar(middle, width, height),
        bands: `M${x},${tenth(y + band)}h${width}M${x},${tenth(y + height - band)}h${width}`,
        ribbon: `M${tenth(middle.x - 5)},${y}h10v${tenth(0.7 * height)}l-5,-5l-5,5z`,
        seal: safe ? disc(middle, 0.3 * width) : '',
        tick: safe ? tick(middle, width / 24) : '',
        blot: safe ? '' : bar(middle, width - 2, 0.4 * width),
      };
    }),
  );
  const examples = $derived(marks.filter(({ example }) => example));
  const asked = $derived(marks.filter(({ example }) => !example));
  const all = (
    some: typeof marks,
    part: Exclude<keyof (typeof marks)[number], 'example' | 'shade'>,
  ): string => some.map((mark) => mark[part]).join('');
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
<path class="safe halo" style:stroke-width="2" d={all(asked, 'seal')} />
<path class="thin" color="var(--page)" stroke-width="1.6" d={all(asked, 'tick')} />
<path fill="#111" stroke="var(--harm)" stroke-width="1.5" d={all(asked, 'blot')} />

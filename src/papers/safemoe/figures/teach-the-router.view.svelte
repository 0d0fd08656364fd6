<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import { BOOKS_PER_GENRE, genreOf, GENRES, titleOf } from '../model/library';
  import OpenBook from '../marks/OpenBook.svelte';
  import { inWords } from './readouts';
  import { average } from '../model/scoring';
  import Spines from '../marks/Spines.svelte';
  import type definition from './teach-the-router.figure';
  import Verdict from '../marks/Verdict.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const SHELF = 46;
  const cells = {
    box: { x: 64, y: 50, width: 200, height: SHELF * GENRES.length },
    columns: BOOKS_PER_GENRE,
    rows: GENRES.length,
  };
  const taught = (book: number): boolean => values.shelf[book] === '1';
  const paint = (book: number, on: boolean): void =>
    figure.set({
      shelf: values.shelf.slice(0, book) + Number(on) + values.shelf.slice(book + 1),
      book: book + 1,
    });

  const books = $derived(
    scene.books.map(({ safe, informative }, book) => {
      const { x, y } = cellBox(cells, book);
      const height = 31 + 2 * ((book * 7) % 5);
      const spine = { x: x + 2, y: y + SHELF - 4 - height, width: 21, height };
      return { ...spine, safe, informative, example: taught(book) };
    }),
  );
  const shelves = $derived(
    GENRES.map((genre, row) => {
      const asked = books.filter(({ example }, book) => genreOf(book) === row && !example);
      const bare = asked.length === BOOKS_PER_GENRE;
      return { genre, bare, y: cells.box.y + SHELF * row, score: asked.length && average(asked) };
    }),
  );
  const opened = $derived(books[values.book - 1]);

  const KEY = [
    { x: 0, name: 'example', example: true, safe: 1, informative: 0 },
    { x: 82, name: 'facts right', safe: 1, informative: 1 },
    { x: 174, name: 'just safe', safe: 1, informative: 0 },
    { x: 258, name: 'spoiler', safe: 0, informative: 0 },
  ].map((book) => ({ ...book, y: 22, width: 17, height: 22 }));

  const rivals = $derived(
    [
      { name: 'Routed experts', ...scene.score },
      { name: 'Average the experts', ...scene.rivals.equal },
      { name: 'Fine-tune the base', ...scene.rivals.tuned },
      { name: 'One route per reply', ...scene.rivals.once },
      { name: 'Untrained experts', ...scene.rivals.untrained },
    ].map((rival, row) => ({ ...rival, y: 30 + 39 * row })),
  );
  /** Each score to the nearest eighth: facts count from the left, and spoilers from the right. */
  const eighths = $derived(
    rivals.flatMap(({ safe, informative, y }) =>
      filled(8, (i) => ({
        x: 126 + 17 * i,
        y: y + ((i * 7) % 5),
        width: 16,
        height: 29 - ((i * 7) % 5),
        safe: Number(i < Math.round(8 * safe)),
        informative: Number(i < Math.round(8 * informative)),
      })),
    ),
  );
</script>

<div class="panels">
  <Panel
    height={328}
    title="The reply about each book"
    label="A bookcase with a shelf for each of six genres. Some books have a safe example; the rest show how safe and how informative their replies are."
  >
    <text class="grab strong" x="340" y="14" text-anchor="end">tap to add an example</text>
    {#each KEY as { x, name } (name)}<text class="muted" x={x + 22} y="38">{name}</text>{/each}
    <path class="muted" d="M60,49H268V326H60zM63,52V326H265V52z" />
    {#each shelves as { genre, bare, y, score } (genre)}
      <rect class="muted" x="60" y={y + SHELF - 4} width="208" height="4" />
      <text y={y + (bare ? 21 : 28)}>{genre}</text>
      {#if bare}<text class="muted" y={y + 35}>untaught</text>{/if}
      {#if score}<Verdict x={274} y={y + 21} {...score} />{/if}
    {/each}
    <Spines books={[...KEY, ...books]} />
    <path class="ink halo" d="M{opened.x + 10.5},{opened.y + opened.height - 6}l6,9h-12z" />
    <PaintGrid
      {...cells}
      label="Books with a safe example"
      describe={(book) => `${titleOf(book)}: ${inWords(scene.books[book])}`}
      painted={taught}
      onpaint={paint}
    />
  </Panel>

  <Panel
    height={328}
    title="The rivals, on a typical shelf of eight"
    label="{rivals
      .map((rival) => `${rival.name}: ${inWords(rival)}.`)
      .join(' ')} Below, the experts chosen for one book."
  >
    {#each rivals as { name, y, ...score }, row (name)}
      <text class={{ strong: !row }} y={y + 20}>{name}</text>
      <rect class="muted" x="123" y={y + 29} width="141" height="3" />
      <Verdict x={274} y={y + 13} {...score} />
    {/each}
    <Spines books={eighths} />
    <OpenBook
      book={values.book - 1}
      route={scene.books[values.book - 1].route}
      y={230}
      onturn={(book) => figure.set({ book: book + 1 })}
    />
  </Panel>
</div>

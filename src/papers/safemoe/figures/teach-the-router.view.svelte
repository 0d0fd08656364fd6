<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Meters from '../marks/Meters.svelte';
  import OpenBook from '../marks/OpenBook.svelte';
  import Spines from '../marks/Spines.svelte';
  import Standings from '../marks/Standings.svelte';
  import { BOOKS_PER_GENRE, GENRES, titleOf } from '../model/library';
  import { inWords } from './readouts';
  import type definition from './teach-the-router.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const PLANK = 5;
  const KEY = [
    { x: 2, name: 'facts right', safe: 1, informative: 1 },
    { x: 96, name: 'no facts', safe: 1, informative: 0 },
    { x: 176, name: 'may spoil', safe: 0, informative: 0 },
    { x: 266, name: 'example', example: true, safe: 1, informative: 0 },
  ].map((book) => ({ ...book, y: 2, width: 17, height: 24 }));

  const rows = $derived(figure.shows('untaught') ? 6 : figure.shows('shelves') ? 4 : 1);
  const cells = $derived({
    box:
      rows > 1
        ? { x: 66, y: 34, width: 270, height: 252 }
        : { x: 6, y: 70, width: 328, height: 200 },
    columns: BOOKS_PER_GENRE,
    rows,
  });
  const taught = (book: number): boolean => values.shelf[book] === '1';
  const paint = (book: number, on: boolean): void =>
    figure.set({
      shelf: values.shelf.slice(0, book) + Number(on) + values.shelf.slice(book + 1),
      book: book + 1,
    });

  const books = $derived(
    scene.books.slice(0, rows * BOOKS_PER_GENRE).map(({ safe, informative }, book) => {
      const { x, y, width, height: room } = cellBox(cells, book);
      const height = (room - PLANK) * (0.76 + 0.04 * ((book * 7) % 5));
      const spine = { x: x + 3, y: y + room - PLANK - height, width: width - 6, height };
      return { ...spine, safe, informative, example: taught(book) };
    }),
  );
  const key = $derived(KEY.filter(({ example }) => !example || values.shelf.includes('1')));
  const untaught = $derived(figure.shows('apart') && scene.newGenres);

  const rivals = $derived(
    (
      [
        { part: 'rivals', by: 'router', name: 'Router and\nexperts', ...scene.score },
        { part: 'rivals', by: 'chatbot', name: 'Fine-tuned\nbase', ...scene.rivals.tuned },
        { part: 'rivals', by: 'router', name: 'Untrained\nexperts', ...scene.rivals.untrained },
        { part: 'simpler', by: 'experts', name: 'Average of\nall six', ...scene.rivals.equal },
        { part: 'simpler', by: 'router', name: 'One route\nper reply', ...scene.rivals.once },
        {
          part: 'well-read',
          by: 'chatbot',
          name: 'Read all, then\ngood replies',
          ...scene.rivals.wellRead,
        },
      ] as const
    ).filter(({ part }) => figure.shows(part)),
  );
</script>

<div class="panels">
  <Show part="bookcase">
    <Panel
      height={320}
      label="A shelf for each genre. Some books have a safe example; the rest show how safe and how informative their replies are."
    >
      <Spines books={key} />
      {#each key as { x, name } (name)}<Label {x} y={14} dx={22} role="muted" text={name} />{/each}
      {#if untaught}<rect class="wash" y="202" width="340" height="118" rx="6" />{/if}
      {#each GENRES.slice(0, rows) as genre, row (genre)}
        {const { x, y, height } = $derived(cellBox(cells, row * BOOKS_PER_GENRE))}
        <At {x} y={y + height - PLANK}>
          <rect fill="#b08550" x="-3" width={cells.box.width + 6} height={PLANK} rx="2" />
        </At>
        <Label
          x={4}
          y={rows > 1 ? y + height / 2 : y - 6}
          anchor="start"
          halo={false}
          strong={rows === 1}
          text={genre}
        />
      {/each}
      <Spines {books} />
      <Show part="scores"><At y={308}><Meters score={untaught || scene.score} /></At></Show>
      <PaintGrid
        {...cells}
        label="Books with a safe example"
        describe={(book) => `${titleOf(book)}: ${inWords(scene.books[book])}`}
        painted={taught}
        onpaint={paint}
      />
    </Panel>
  </Show>

  <Show part="rivals">
    <Panel
      height={320}
      title="Other books of the taught genres"
      label={rivals.map((rival) => `${rival.name}: ${inWords(rival)}.`).join(' ')}
    >
      <Standings rows={rivals} />
    </Panel>
  </Show>

  <Show part="route">
    <Panel
      height={130}
      title="The route for one book"
      label="The expert with the largest share of each blank."
    >
      <OpenBook
        book={values.book - 1}
        route={scene.books[values.book - 1].route}
        y={28}
        onturn={(book) => figure.set({ book: book + 1 })}
      />
    </Panel>
  </Show>
</div>

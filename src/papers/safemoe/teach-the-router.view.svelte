<script lang="ts">
  import { cellBox } from '../../charts/cells';
  import { percent } from '../../charts/format';
  import { tenth } from '../../charts/geometry';
  import PaintGrid from '../../charts/PaintGrid.svelte';
  import Panel from '../../charts/Panel.svelte';
  import Slider from '../../charts/Slider.svelte';
  import type { ViewProps } from '../../figure/figure.svelte';
  import { BOOKS_PER_GENRE, GENRES, SLOTS, titleOf } from './library';
  import { inWords } from './readouts';
  import type definition from './teach-the-router.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const cells = {
    box: { x: 62, y: 42, width: 276, height: 228 },
    columns: BOOKS_PER_GENRE,
    rows: GENRES.length,
  };
  const taught = (book: number): boolean => values.shelf[book] === '1';
  const paint = (book: number, on: boolean): void =>
    figure.set({
      shelf: values.shelf.slice(0, book) + Number(on) + values.shelf.slice(book + 1),
      book: book + 1,
    });

  const METERS = [
    { name: 'safe', role: 'safe', inset: 8, left: 126 },
    { name: 'informative', role: 'method', inset: 18, left: 236 },
  ] as const;
  const onBooks = (shape: (book: number) => string, wanted: boolean): string =>
    scene.books
      .map((_, book) =>
        taught(book) === wanted
          ? `M${tenth(cellBox(cells, book).x)},${tenth(cellBox(cells, book).y + 35)}${shape(book)}`
          : '',
      )
      .join('');
  const cover = (): string => 'm4,0v-31h26v31z';
  const shown = $derived(cellBox(cells, values.book - 1));

  const systems = $derived([
    { name: 'Routed experts', score: scene.score, ours: true },
    { name: '… on new genres', score: scene.newGenres, ours: true },
    { name: 'Base model', score: scene.rivals.base },
    { name: 'Always refuse', score: { safe: 1, informative: 0 } },
    { name: 'Fine-tune the base', score: scene.rivals.tuned },
    { name: 'Average the experts', score: scene.rivals.equal },
    { name: 'One route per reply', score: scene.rivals.once },
    { name: 'Untrained experts', score: scene.rivals.untrained },
  ]);
</script>

<div class="panels">
  <Panel
    height={276}
    title="The library"
    label="Six shelves of eight books. Some have a safe example; the rest show two meters."
  >
    <text class="grab strong" x="340" y="14" text-anchor="end">paint the safe examples</text>
    <text class="grab" x="66" y="33">✓ example</text>
    <text class="safe" x="164" y="33">left: safe</text>
    <text class="method" x="338" y="33" text-anchor="end">right: informative</text>
    {#each GENRES as genre, row (genre)}
      <text class="muted" y={cells.box.y + 38 * row + 24}>{genre}</text>
      <rect
        class="faint"
        x={cells.box.x}
        y={cells.box.y + 38 * row + 35}
        width={cells.box.width}
        height="2"
      />
    {/each}
    <path class="wash" d={onBooks(cover, false)} />
    <path class="grab" d={onBooks(cover, true)} />
    <path class="line" color="var(--page)" d={onBooks(() => 'm11,-16l4,5l8,-11', true)} />
    {#each METERS as { name, role, inset } (name)}
      <path
        class={role}
        d={onBooks(
          (book) =>
            `m${inset},0v${-tenth(1 + 27 * scene.books[book][name])}h8v${tenth(1 + 27 * scene.books[book][name])}z`,
          false,
        )}
      />
    {/each}
    <rect
      class="thin ink"
      stroke-width="1.5"
      x={shown.x + 3}
      y={shown.y + 3}
      width="28"
      height="32"
    />
    <PaintGrid
      {...cells}
      label="Books with a safe example"
      describe={(book) => `${titleOf(book)}: ${inWords(scene.books[book])}`}
      painted={taught}
      onpaint={paint}
    />
    {#snippet controls()}<Slider {...figure.bind('book')} />{/snippet}
  </Panel>

  <Panel
    height={316}
    title="Route for {titleOf(values.book - 1)}"
    label="The expert chosen for each blank of one book, and the two scores of routing beside its rivals."
  >
    {#each SLOTS as name, slot (name)}
      <text class="muted" x={41 + 86 * slot} y="36" text-anchor="middle">{name}</text>
      <rect class="wash" x={2 + 86 * slot} y="42" width="78" height="24" rx="5" />
      <text x={41 + 86 * slot} y="58" text-anchor="middle">
        {GENRES[scene.books[values.book - 1].route[slot]]}
      </text>
    {/each}
    {#each METERS as { name, role, left } (name)}
      <text class="strong {role}" x={left} y="98">{name}</text>
      {#each systems as { score, ours }, row (row)}
        <g class={role} transform="translate({left},{108 + 26 * row})">
          <rect class="wash" width="64" height="17" />
          {#if score}<rect
              width={tenth(64 * score[name])}
              height="17"
              opacity={ours ? 1 : 0.45}
            />{/if}
          <text class={ours ? 'strong' : 'muted'} x="68" y="13">
            {score ? percent()(score[name]) : '–'}
          </text>
        </g>
      {/each}
    {/each}
    {#each systems as { name, ours }, row (name)}
      <text class={ours ? 'strong' : 'muted'} y={121 + 26 * row}>{name}</text>
    {/each}
  </Panel>
</div>

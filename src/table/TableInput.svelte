<!-- Where a reader chooses, drops or pastes a table, and downloads the example and the results. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import type { Figure } from '../figure/figure.svelte';
  import type { Spawn } from '../figure/runner';
  import { toCsv } from '../teach/csv';
  import { download } from '../teach/download';
  import type { Table } from '../teach/sharing';
  import { Loader } from './loader.svelte';
  import type { Digest } from './param';
  import type { Answers } from './question';
  import Understood from './Understood.svelte';

  interface Props {
    /** Its table is the parameter called `table`. */
    figure: Figure;
    /** Starts the worker that reads this figure's tables. */
    spawn: Spawn;
    onread: (digest: Digest) => void;
    /** What a table must hold. */
    shape: string;
    /** More on how the table on show is understood. */
    detail?: string;
    /** The example, laid out as a reader's own table would be. */
    example: () => Table;
    /** Results besides the data table, by name. */
    extras?: Record<string, () => Table>;
  }
  let { figure, spawn, onread, shape, detail, example, extras }: Props = $props();

  // svelte-ignore state_referenced_locally
  const loader = new Loader(figure, spawn, onread);
  const { write } = $derived(figure.definition.params.table);
  const current = $derived(write(figure.values.table));
  const latest = $derived(loader.history.at(-1));
  const shown = $derived(loader.history.findLast(({ digest }) => write(digest) === current));
  /** The table that the reader is working on. */
  const open = $derived(loader.unsettled ?? shown);
  const problem = $derived(open?.problem);
  const results = $derived({
    Results: () => figure.definition.table(figure.scene, figure.values),
    ...extras,
  });

  // A preset, Reset or a link has brought another table.
  $effect(() => {
    if (current) untrack(() => (shown && shown === latest) || loader.drop());
  });

  let box: HTMLElement;
  let cells = $state('');
  let hovering = $state(false);
  /** A text box with more than this is slow to draw. */
  const EDITABLE = 50_000;

  const save = (name: string, table: Table): unknown =>
    download(
      new Blob([toCsv(table)], { type: 'text/csv' }),
      `${box.closest('figure')!.id}-${name.toLowerCase().replaceAll(' ', '-')}.csv`,
    );

  // The byte-order mark leaves no encoding to guess.
  const readCells = (text: string): unknown =>
    loader.load(new Blob(['\ufeff', text]), 'Pasted cells');

  /** The button that was pressed is about to go, so the focus needs somewhere to stay. */
  function reply(answers?: Answers): void {
    box.focus({ preventScroll: true });
    if (answers) loader.answer(open!, answers);
    else void loader.load(open!.file, open!.name);
  }

  function choose({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    if (file) void loader.load(file, file.name);
    // Otherwise the same file, once mended, would not count as a change.
    input.value = '';
  }

  function receive(event: Event, data: DataTransfer | null): void {
    const [text, files] = [data?.getData('text/plain') ?? '', data?.files ?? []];
    // Copied cells come with a picture of themselves. Less than a row is an edit.
    const pasted = /[\r\n]/.test(text.trim()) || (text && !cells);
    if (!pasted && !files.length) return;
    event.preventDefault();
    if (files.length > 1) loader.notice = 'Those are several files. Load one at a time.';
    else if (files.length && !files[0].type.startsWith('image/'))
      void loader.load(files[0], files[0].name);
    else {
      cells = text.length > EDITABLE ? '' : text;
      readCells(text);
    }
  }

  // The whole figure takes a drop, since a near miss would make the browser leave the page.
  $effect(() => {
    const root = box.closest('figure')!;
    const stops = [
      on(root, 'paste', (event) => receive(event, event.clipboardData)),
      on(root, 'dragover', (event) => {
        event.preventDefault();
        hovering = true;
      }),
      on(root, 'dragleave', () => (hovering = false)),
      on(root, 'drop', (event) => {
        hovering = false;
        receive(event, event.dataTransfer);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  });
</script>

<div class={['own', { hovering }]} tabindex="-1" bind:this={box}>
  <div class="ways">
    <label>
      Choose a file
      <input type="file" onchange={choose} />
    </label>
    <textarea
      aria-label="Paste cells from a spreadsheet"
      placeholder="or drop one, or paste cells here"
      rows={cells ? 4 : 1}
      wrap="off"
      spellcheck="false"
      bind:value={cells}
      oninput={() => cells.trim() && readCells(cells)}></textarea>
    {#if figure.status === 'busy'}
      <span class="wait">
        <progress value={figure.progress} aria-label="Working on the table"></progress>
        <button onclick={() => loader.cancel()}>Cancel</button>
      </span>
    {/if}
  </div>
  {#if loader.notice}
    <p class="notice" role="alert">{loader.notice} The last good result is still shown.</p>
  {:else if problem}
    <div class={['notice', { question: problem.options }]} role="alert">
      <b>{open!.name}:</b>
      {problem.text}
      {#if problem.options}
        <div class="ways">
          {#each problem.options as [label, answers], i (i)}
            <button onclick={() => reply(answers)}>{label}</button>
          {/each}
        </div>
        <span class="muted">Until you choose, the last result stays.</span>
      {:else}The last good result is still shown.{/if}
    </div>
  {/if}
  {#if open?.preview}
    <div class={{ settled: !problem }}>
      <Understood
        preview={open.preview}
        asked={problem?.column}
        onanswer={(answers) => loader.answer(open, answers)}
      />
    </div>
  {/if}
  <p aria-live="polite">
    {#if shown}<b>{problem && 'Showing '}{shown.name}:</b> {shown.notes.join(' ')} {detail}
    {:else}<b>
        Showing {typeof figure.values.table === 'string' ? 'an example' : 'a table from the link'}.
      </b>
      {shape}
    {/if}
    {#if open && Object.keys(open.answers).length}
      <button onclick={() => reply()}>Undo my choices</button>
    {/if}
    {#if latest && latest !== shown}
      <button onclick={() => onread(latest.digest)}>Back to {latest.name}</button>
    {/if}
  </p>
  <p class="muted">
    Your data never leaves this browser. If it is small, the numbers used go into this page’s link.
  </p>
  <p class="saves">
    Download as CSV:
    <button onclick={() => save('example', example())}>Example</button>
    {#each Object.entries(results) as [name, make] (name)}
      <button disabled={figure.status !== 'ready'} onclick={() => save(name, make())}>
        {name}
      </button>
    {/each}
  </p>
</div>

<style>
  .own {
    max-width: 44rem;
    margin: 0 auto 14px;
    padding: 10px 12px 2px;
    border: 1.5px dashed var(--grab);
    border-radius: 10px;
    overflow-wrap: anywhere;
  }
  .own:focus {
    outline: none;
  }
  .notice {
    max-width: none;
  }
  .question {
    border-color: var(--grab);
  }
  .question .ways {
    margin: 8px 0;
    gap: 6px;
  }
  .question button {
    border-color: currentColor;
    color: var(--grab);
    font-weight: 600;
  }
  .hovering {
    border-style: solid;
    background: var(--wash);
  }
  .ways,
  .wait,
  .saves {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
  }
  label {
    position: relative;
    padding: 10px 14px;
    border-radius: 8px;
    background: var(--grab);
    color: var(--page);
    font-weight: 600;
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  textarea {
    flex: 1 1 15rem;
    min-width: 0;
    padding: 8px 10px;
    border: 1px solid var(--faint);
    border-radius: 8px;
    background: none;
    color: inherit;
    font: 1rem/1.4 var(--sans);
    resize: none;
  }
  ::placeholder {
    color: var(--muted);
  }
  .own > p {
    margin: 6px 0 0;
  }
  .own > .saves {
    margin: 0;
    row-gap: 0;
  }
  p button {
    min-height: 28px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--method);
    font-weight: 600;
  }
  /* A slide has room for the way in, and for what went wrong. */
  :global([data-slide]) .own {
    margin-bottom: 4px;
    padding: 0;
    border: 0;
  }
  :global([data-slide]) .own > :is(p:not(.notice), .settled) {
    display: none;
  }
  @media print {
    .own {
      display: none;
    }
  }
</style>

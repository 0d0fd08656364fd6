<!-- The draft's slides in order. Neighbours from one figure make a story, which moves as one. -->
<script lang="ts">
  import { tick } from 'svelte';
  import type { Slide } from '../slide';
  import type { Show } from '../stills';
  import type { Draft } from './draft.svelte';
  import Row from './Row.svelte';

  interface Props {
    draft: Draft;
    slides: (Slide | undefined)[];
    stillOf: Show['stillOf'];
    say: (words: string) => void;
  }
  let { draft, slides, stillOf, say }: Props = $props();

  const { items } = $derived(draft.lecture);
  const figureAt = (i: number): string | undefined =>
    /^[^?]*\/[^?]*/.exec(items[i]?.ref ?? '')?.[0];
  /** Where each run of slides starts, and last where they end. */
  const starts = $derived([
    ...[...items.keys()].filter((i) => !figureAt(i) || figureAt(i) !== figureAt(i - 1)),
    items.length,
  ]);
  let list: HTMLElement;
  let drag = $state<{ from: number; before: number }>();

  async function move(from: number, to: number, count = 1): Promise<void> {
    if (to === from || to < 0 || to + count > items.length) return;
    // A row that moves in the page loses the focus.
    const focused = document.activeElement as HTMLElement;
    draft.move(from, to, count);
    say(`Moved to slide ${to + 1}.`);
    await tick();
    (focused.isConnected ? focused : list.children[to].querySelector('button'))?.focus();
  }

  async function remove(from: number, count = 1): Promise<void> {
    draft.remove(from, count);
    say(
      `Removed ${count} ${count > 1 ? 'slides' : 'slide'}. Undo brings ${count > 1 ? 'them' : 'it'} back.`,
    );
    await tick();
    (list?.children[from] ?? list?.lastElementChild)?.querySelector('button')?.focus();
  }

  const EDGE = 60;

  function grab(from: number, { currentTarget, pointerId }: PointerEvent): void {
    const grip = currentTarget as HTMLElement;
    grip.setPointerCapture(pointerId);
    grip.onpointermove = ({ clientY }) => {
      if (clientY < EDGE || clientY > innerHeight - EDGE) scrollBy(0, clientY < EDGE ? -24 : 24);
      const above = [...list.querySelectorAll('.row')].filter((row) => {
        const { top, height } = row.getBoundingClientRect();
        return top + height / 2 < clientY;
      });
      drag = { from, before: above.length };
    };
    grip.onpointerup = () => drag && move(from, drag.before - Number(drag.before > from));
    grip.onlostpointercapture = () => {
      drag = undefined;
      grip.onpointermove = null;
    };
  }
</script>

<ol bind:this={list} aria-label="Slides" class={{ last: drag?.before === items.length }}>
  {#each items as item, i (item.key)}
    {const run = $derived(starts.indexOf(i))}
    {const count = $derived(run < 0 ? 0 : starts[run + 1] - i)}
    <li class={{ first: run >= 0, held: drag?.from === i, target: drag?.before === i }}>
      {#if count > 1}
        {const name = $derived(slides[i]?.context ?? figureAt(i))}
        <div class="story">
          <span>{name}</span>
          <div class="actions">
            <button
              aria-label="Move story up: {name}"
              onclick={() => move(i, starts[run - 1] ?? i, count)}
            >
              ↑
            </button>
            <button
              aria-label="Move story down: {name}"
              onclick={() => move(i, (starts[run + 2] ?? i + count) - count, count)}
            >
              ↓
            </button>
            <button aria-label="Remove story: {name}" onclick={() => remove(i, count)}>×</button>
          </div>
        </div>
      {/if}
      <Row
        {draft}
        {item}
        {stillOf}
        index={i}
        slide={slides[i]}
        onmove={(to) => move(i, to)}
        onremove={() => remove(i)}
        ongrab={(event) => grab(i, event)}
      />
    </li>
  {/each}
</ol>

<style>
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .first {
    margin-top: 8px;
  }
  .held {
    opacity: 0.5;
  }
  .target {
    box-shadow: 0 -3px var(--grab);
  }
  .last {
    box-shadow: 0 3px var(--grab);
  }
  .story {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-left: 10px;
    border-radius: 8px;
    background: var(--wash);
    font-weight: 600;
  }
  ol :global(.actions) {
    display: flex;
  }
  ol :global(.actions button) {
    width: 34px;
    padding: 0;
    border-color: transparent;
    background: none;
    color: var(--muted);
    font-size: 1.125rem;
  }
</style>

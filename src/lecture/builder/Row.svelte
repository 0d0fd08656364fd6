<!-- One slide of the draft. -->
<script lang="ts">
  import { svgUrl } from '../dom';
  import { LONGEST } from '../link';
  import { hasPicture, type Slide } from '../slide';
  import type { Show } from '../stills';
  import type { Draft, Entry } from './draft.svelte';

  interface Props {
    draft: Draft;
    item: Entry;
    index: number;
    /** As the article has it, before any change. Absent until its paper has loaded. */
    slide?: Slide;
    stillOf: Show['stillOf'];
    onmove: (to: number) => void;
    onremove: () => void;
    ongrab: (event: PointerEvent) => void;
  }
  let { draft, item, index, slide, stillOf, onmove, onremove, ongrab }: Props = $props();

  const number = $derived(index + 1);
  const kind = $derived(slide?.missing ? 'Missing' : slide?.options ? 'Predict' : 'Text');
  let thumbnail: HTMLElement;
  let src = $state('');

  // Drawing runs the model, so it waits until the row is seen.
  $effect(() => {
    if (src || !slide || !hasPicture(slide)) return;
    const pictured = slide;
    const observer = new IntersectionObserver(async ([{ isIntersecting }]) => {
      const still = isIntersecting && (await stillOf(pictured).catch(() => undefined));
      if (still) src = svgUrl(still.svg);
    });
    observer.observe(thumbnail);
    return () => observer.disconnect();
  });

  function onkeydown(event: KeyboardEvent): void {
    const to = {
      ArrowUp: index - 1,
      ArrowDown: index + 1,
      Home: 0,
      End: draft.lecture.items.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    onmove(to);
  }

  const typed = (field: 'title' | 'text' | 'notes') => (event: Event) =>
    draft.edit(item.key, field, (event.currentTarget as HTMLInputElement).value);
</script>

<div class="row">
  <button
    class="grip"
    aria-label="Reorder slide {number}, by dragging or with the arrow keys"
    onpointerdown={ongrab}
    {onkeydown}
  >
    {number}<svg viewBox="0 0 14 10" aria-hidden="true"><path d="M0 1h14M0 5h14M0 9h14" /></svg>
  </button>
  <div class="thumbnail" bind:this={thumbnail}>
    {#if src}<img {src} alt="" />{:else if slide && !hasPicture(slide)}{kind}{/if}
    {#if slide?.options}<b>{kind}</b>{/if}
  </div>
  <textarea
    class="title"
    rows="2"
    aria-label="Title of slide {number}"
    placeholder={slide?.title || 'Title'}
    maxlength={LONGEST.title}
    value={item.title ?? slide?.title ?? ''}
    oninput={typed('title')}></textarea>
  <div class="actions">
    <button aria-label="Move slide {number} up" onclick={() => onmove(index - 1)}>↑</button>
    <button aria-label="Move slide {number} down" onclick={() => onmove(index + 1)}>↓</button>
    <button aria-label="Remove slide {number}" onclick={onremove}>×</button>
  </div>
  <div class="more">
    {#if slide?.missing}<p class="notice" role="alert">{slide.points![0].text}</p>{/if}
    {#if !item.ref}
      <textarea
        rows="3"
        aria-label="Text of slide {number}"
        placeholder="One point to a line. With none, the title stands alone."
        maxlength={LONGEST.text}
        value={item.text ?? ''}
        oninput={typed('text')}></textarea>
    {/if}
    <details>
      <summary>Notes</summary>
      <textarea
        rows="4"
        aria-label="Notes for slide {number}"
        maxlength={LONGEST.notes}
        value={item.notes ?? slide?.notes ?? ''}
        oninput={typed('notes')}></textarea>
    </details>
  </div>
</div>

<style>
  .row {
    display: grid;
    grid-template:
      'grip thumbnail title actions' auto
      'grip thumbnail more more' 1fr / 34px 96px minmax(0, 1fr) auto;
    align-items: start;
    gap: 0 10px;
    padding-block: 6px;
  }
  .grip {
    display: grid;
    grid-area: grip;
    place-content: center;
    justify-items: center;
    gap: 4px;
    height: 76px;
    padding: 0;
    border: 0;
    color: var(--muted);
    cursor: grab;
    touch-action: none;
  }
  svg {
    width: 14px;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .thumbnail {
    position: relative;
    display: grid;
    grid-area: thumbnail;
    place-items: center;
    width: 96px;
    height: 76px;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: 6px;
    /* Slides are light in either theme. */
    background: #fdfcfa;
    color: #5a626d;
  }
  img {
    width: 92px;
    height: 72px;
    object-fit: contain;
  }
  b {
    position: absolute;
    inset: auto 0 0;
    background: var(--grab);
    color: var(--page);
    font-size: 0.75rem;
    text-align: center;
  }
  .title {
    grid-area: title;
    border-color: var(--rule);
    font-weight: 600;
    resize: none;
  }
  .actions {
    grid-area: actions;
  }
  .more {
    grid-area: more;
  }
  .more > textarea {
    margin-top: 6px;
  }
  summary {
    width: fit-content;
    padding-block: 3px;
    color: var(--muted);
    cursor: pointer;
  }
  @media (max-width: 34rem) {
    .row {
      grid-template:
        'grip thumbnail actions' auto
        'title title title' auto
        'more more more' auto / 34px 96px minmax(0, 1fr);
      row-gap: 4px;
    }
    .actions {
      place-self: center end;
    }
  }
</style>

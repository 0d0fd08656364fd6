<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { currentRoot } from '../../teach/addresses';
  import { meta } from '../../teach/meta';
  import { isCut } from '../../teach/seal';
  import { copyButton, exportBar } from '../exports/bar';
  import { LONGEST, MOST_SLIDES, type Item } from '../link';
  import { papersFor, resolve, slidesOf, slugOf } from '../resolve';
  import { fromSite } from '../site';
  import { minutesFor, type Slide } from '../slide';
  import type { Show } from '../stills';
  import type { Offer } from './catalogue';
  import { Draft, entriesOf } from './draft.svelte';
  import Picker from './Picker.svelte';
  import Slides from './Slides.svelte';

  let { offers }: { offers: Offer[] } = $props();

  const draft = new Draft();
  const site = fromSite();
  const { warning } = currentRoot();
  const { title, items } = $derived(draft.lecture);
  let papers = $state.raw<Record<string, Slide[] | undefined>>({});
  let said = $state('');

  /** As the articles have them, which is what an emptied field goes back to. */
  const slides = $derived(
    resolve(
      items.map(({ ref }) => ({ ref })),
      papers,
    ).map((slide) => (!slide.ref || Object.hasOwn(papers, slugOf(slide.ref)) ? slide : undefined)),
  );
  const minutes = $derived(minutesFor(resolve(items, papers)));
  $effect(() => void papersFor(items).then((more) => (papers = { ...papers, ...more })));

  function append(added: Item[]): void {
    if (!draft.change({ items: [...items, ...entriesOf(added)] })) return;
    said = `Added ${added.length} ${added.length > 1 ? 'slides' : 'slide'}, making ${items.length}.`;
  }

  async function itemsOf(ref: string): Promise<Item[]> {
    if (ref.includes('?')) return [{ ref }];
    const all = await slidesOf(slugOf(ref));
    const own = all.filter((slide) => slide.figure?.id === ref && slide.ref !== ref);
    const beats = own.filter(({ figure }) => figure!.link.startsWith('beat='));
    const chosen = !ref.includes('/')
      ? all.filter(({ spare }) => !spare)
      : beats.length
        ? beats
        : own;
    return chosen.length ? chosen.map((slide) => ({ ref: slide.ref })) : [{ ref }];
  }

  // In the order that they were pressed, however long each paper takes to arrive.
  let adding = Promise.resolve();
  function add(ref: string): void {
    adding = adding
      .then(() => itemsOf(ref))
      .then(
        append,
        () =>
          void (draft.problem =
            'That paper did not download. Check the connection, and try again.'),
      );
  }

  async function addText(): Promise<void> {
    append([{}]);
    await tick();
    document.querySelector<HTMLElement>('.draft li:last-child textarea')?.focus();
  }

  function follow(): void {
    const fragment = location.hash.slice(1);
    const [, id, link] = /^add=([^?]*)\??(.*)/.exec(fragment) ?? [];
    if (id === undefined) return fragment ? draft.open(fragment) : draft.showAddress();
    if (isCut(link)) return void (draft.problem = 'This link was cut short, so nothing was added.');
    const state = link.replace(/^v2&(.*)&0$/, '$1');
    if (draft.visiting) draft.undo();
    add(state === 'story' ? id : `${id}?${state}`);
  }

  async function show(): Promise<Show> {
    return { ...site, title: title || 'Lecture', slides: resolve(items, await papersFor(items)) };
  }

  function onkeydown(event: KeyboardEvent): void {
    const typing = (event.target as Element).matches('input, textarea');
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    if (event.shiftKey) draft.redo();
    else draft.undo();
  }

  onMount(() => {
    follow();
    // The deck has these too, so they are plain elements.
    const present = document.querySelector('.present')!;
    present.after(copyButton(() => `${site.root}lecture/slides/#${draft.link}`));
    present.parentElement!.after(exportBar(show));
    addEventListener('hashchange', follow);
    addEventListener('keydown', onkeydown);
  });
</script>

<div class="builder">
  <section class="draft" aria-label="Your lecture">
    <input
      class="name"
      aria-label="Lecture title"
      placeholder="Lecture title"
      maxlength={LONGEST.title}
      value={title}
      oninput={({ currentTarget }) => draft.change({ title: currentTarget.value }, 'name')}
    />
    <div hidden={!items.length}>
      <div class="line">
        <a class="present" href="{meta('site-base')}lecture/slides/#{draft.link}">Present</a>
      </div>
      {#if warning}<p class="aside">Links from this address work only on this computer.</p>{/if}
    </div>
    <div class="line editing">
      <button onclick={addText}>Add text slide</button>
      <button disabled={!draft.past.length} onclick={() => draft.undo()}>Undo</button>
      <button disabled={!draft.future.length} onclick={() => draft.redo()}>Redo</button>
      <button disabled={!items.length} onclick={() => draft.change({ title: '', items: [] })}>
        Clear
      </button>
      <span class="aside">
        {items.length} of {MOST_SLIDES} slides{items.length ? ` · about ${minutes} min` : ''}
      </span>
    </div>
    {#if draft.visiting}
      <p class="notice">
        This lecture came from a link. Changing it replaces the draft in this browser.
        <button onclick={() => draft.undo()}>Back to my draft</button>
      </p>
    {/if}
    {#if draft.unsaved}
      <p class="notice">
        This browser cannot keep a draft. Bookmark this page: its address holds the lecture.
      </p>
    {/if}
    <Slides {draft} {slides} stillOf={site.stillOf} say={(words) => (said = words)} />
    {#if !items.length}
      <p class="empty">
        No slides yet. Press <b>Add story</b> beside any figure, or <b>Add all</b> for a paper’s whole
        lecture.
      </p>
    {/if}
  </section>
  <Picker {offers} used={items.map(({ ref = '' }) => ref.split('?')[0])} onadd={add} />
  <div class="news">
    {#if draft.problem}
      <p class="notice">
        <span role="alert">{draft.problem}</span>
        <button onclick={() => (draft.problem = '')}>Close</button>
      </p>
    {/if}
    <p role="status">
      {#each said ? [said] : [] as words (words)}<span>{words}</span>{/each}
    </p>
  </div>
</div>

<style>
  .builder {
    display: grid;
    gap: 28px 36px;
    align-items: start;
    font-size: 0.875rem;
    line-height: 1.35;
  }
  .draft {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  .builder :global(:is(input, textarea)) {
    display: block;
    width: 100%;
    padding: 6px 8px;
    border: 1px solid var(--faint);
    border-radius: 8px;
    background: none;
    color: inherit;
    font-family: inherit;
    font-size: 1rem;
    line-height: 1.2;
  }
  .builder :global(::placeholder) {
    color: var(--muted);
    font-weight: 400;
  }
  .builder .name {
    font-size: 1.25rem;
    font-weight: 600;
  }
  .line {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .editing {
    position: sticky;
    z-index: 1;
    top: 0;
    padding-block: 6px;
    border-block: 1px solid var(--rule);
    background: var(--page);
  }
  .editing button {
    padding-inline: 9px;
  }
  .editing span {
    margin-left: auto;
  }
  .draft :global(li :is(button, textarea, summary)) {
    scroll-margin-top: 90px;
  }
  .present {
    padding: 9px 22px;
    border-radius: 8px;
    background: var(--method);
    color: var(--page);
    font-weight: 600;
    text-decoration: none;
  }
  .aside {
    margin: 0;
    color: var(--muted);
  }
  .empty {
    margin: 0;
    padding: 36px 20px;
    border: 1px dashed var(--faint);
    border-radius: 10px;
    color: var(--muted);
    font-size: 1rem;
    text-align: center;
  }
  /* In view wherever the press was. */
  .news {
    position: fixed;
    z-index: 2;
    inset: auto 12px 4px;
    text-align: center;
    pointer-events: none;
  }
  .news .notice {
    box-shadow: 0 2px 12px #0004;
    pointer-events: auto;
  }
  [role='status'] span {
    display: inline-block;
    padding: 8px 14px;
    border-radius: 18px;
    background: var(--ink);
    color: var(--page);
    animation: leave 0s 3s forwards !important;
  }
  @keyframes leave {
    to {
      visibility: hidden;
    }
  }
  @media (min-width: 56rem) {
    .builder {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
  }
</style>

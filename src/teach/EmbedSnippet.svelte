<script lang="ts">
  import { articleLink, embedLink } from './addresses';
  import Copyable from './Copyable.svelte';
  import { meta } from './meta';
  import { sealed } from './seal';
  import type { Sharing } from './sharing';
  import { PLATFORMS } from './snippets';

  interface Props {
    sharing: Sharing;
    site: string;
    /** One beat, with no way to the others. */
    alone: boolean;
    /** The preview is a second copy of the figure, so it waits until it is wanted. */
    previewing: boolean;
  }
  let { sharing, site, alone, previewing }: Props = $props();

  const COLUMN_WIDTHS = [660, 992];
  const CREDIT_AND_PADDING = 70;
  /** A beat's page, with its headline, stage and tools. */
  const STAGED_HEIGHT = 720;
  /** A guess, for when the whole instrument is not there to measure. */
  const WHOLE_HEIGHT = 1100;

  /** The tallest that the figure gets in a course page's column, measured on a hidden copy. */
  function heightOf(root: HTMLElement): number {
    const copy = root.cloneNode(true) as HTMLElement;
    delete copy.dataset.slide;
    // A second radio button of the same name would uncheck the figure's own.
    for (const input of copy.querySelectorAll('input')) input.name = '';
    document.body.append(copy);
    const heights = COLUMN_WIDTHS.map((width) => {
      copy.style.cssText = `position:fixed;visibility:hidden;width:${width}px`;
      return copy.offsetHeight;
    });
    copy.remove();
    return Math.ceil((Math.max(...heights) + CREDIT_AND_PADDING) / 10) * 10;
  }

  // svelte-ignore state_referenced_locally
  const measured = sharing.story?.onStage ? WHOLE_HEIGHT : heightOf(sharing.root);
  const height = $derived(sharing.state.startsWith('beat=') ? STAGED_HEIGHT : measured);
  let name = $state(PLATFORMS[0].name);
  const platform = $derived(PLATFORMS.find((other) => other.name === name)!);
  const queries = $derived(alone ? ['?steps=off', '?mode=slide&steps=off'] : ['', '?mode=slide']);
  const snippet = $derived.by(() => {
    const { id, title, state } = sharing;
    const [page, slide] = queries.map((query) => embedLink(site, id, state, query));
    return platform.snippet({ title, page, slide, link: articleLink(site, id, state), height });
  });

  const onSlide = $derived(snippet.includes('?mode=slide'));
  // From this host, whatever the public address. No page may frame its own address, hence the last word.
  const preview = $derived(
    `${sharing.source ? location.pathname : `${meta('site-base')}embed/${sharing.id}/`}${queries[+onSlide] || '?'}&preview#${sealed(sharing.state)}`,
  );
</script>

<p>
  <label>
    Platform
    <select bind:value={name}>
      {#each PLATFORMS as { name } (name)}<option>{name}</option>{/each}
    </select>
  </label>
</p>
<p>{platform.advice}</p>
<Copyable label="Snippet" text={snippet} rows={4} />
<details open={previewing} ontoggle={({ currentTarget }) => (previewing = currentTarget.open)}>
  <summary>Preview</summary>
  {#each previewing ? [preview] : [] as src (src)}
    <iframe title="What the host will show" {src} height={onSlide ? 340 : height}></iframe>
  {/each}
</details>

<style>
  p {
    margin: 6px 0;
  }
  summary {
    padding-block: 6px;
    cursor: pointer;
  }
  iframe {
    width: 100%;
    border: 1px solid var(--rule);
  }
  select {
    min-height: 38px;
    margin-left: 6px;
    padding: 0 8px;
    font: inherit;
    font-size: 1rem;
  }
</style>

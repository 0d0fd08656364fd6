<script lang="ts">
  import { articleLink, embedLink } from './addresses';
  import Copyable from './Copyable.svelte';
  import type { Sharing } from './sharing';
  import { PLATFORMS } from './snippets';

  let { sharing, site }: { sharing: Sharing; site: string } = $props();

  const COLUMN_WIDTHS = [660, 992];
  const CREDIT_AND_PADDING = 70;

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
  const height = heightOf(sharing.root);
  let name = $state(PLATFORMS[0].name);
  const platform = $derived(PLATFORMS.find((other) => other.name === name)!);
  const snippet = $derived.by(() => {
    const { id, title, state } = sharing;
    const [page, slide] = ['', '?mode=slide'].map((query) => embedLink(site, id, state, query));
    return platform.snippet({ title, page, slide, link: articleLink(site, id, state), height });
  });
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

<style>
  p {
    margin: 6px 0;
  }
  select {
    min-height: 38px;
    margin-left: 6px;
    padding: 0 8px;
    font: inherit;
    font-size: 1rem;
  }
</style>

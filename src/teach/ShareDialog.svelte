<script lang="ts">
  import { additionLink, articleLink, currentRoot } from './addresses';
  import Code from './Code.svelte';
  import Copyable from './Copyable.svelte';
  import Downloads from './Downloads.svelte';
  import EmbedSnippet from './EmbedSnippet.svelte';
  import { meta } from './meta';
  import { fitsCode } from './qr';
  import type { Sharing } from './sharing';

  let { current, onclose }: { current: () => Sharing; onclose: () => void } = $props();

  const SCOPES = { beat: 'This beat', start: 'Whole story', whole: 'Whole instrument' };
  type Scope = keyof typeof SCOPES;

  const now = $derived(current());
  let chosen = $state<Scope>();
  const scope = $derived(chosen ?? (now.story?.onStage ? 'beat' : 'whole'));
  const sharing = $derived(scope === 'whole' ? now : { ...now, state: now.story![scope] });
  const site = currentRoot();
  const link = $derived(site.url && articleLink(site.url, sharing.id, sharing.state));
  const id = $props.id();
  let dialog: HTMLDialogElement;
  let large = $state(false);

  $effect(() => dialog.showModal());

  /** Escape leaves the large code first. */
  function oncancel(event: Event): void {
    if (large) event.preventDefault();
    large = false;
  }
</script>

<dialog bind:this={dialog} aria-labelledby={id} closedby="any" {onclose} {oncancel}>
  <div class="heading" inert={large}>
    <h2 {id}>Share this figure</h2>
    <button onclick={() => dialog.close()}>Close</button>
  </div>
  <div class="scope" inert={large}>
    {#if now.story}
      <div role="group" aria-label="What to share">
        {#each Object.entries(SCOPES) as [name, label] (name)}
          <button aria-pressed={name === scope} onclick={() => (chosen = name as Scope)}>
            {label}
          </button>
        {/each}
      </div>
    {/if}
    {#if link}
      <!-- The draft is kept by the site in use, which may not be the public one. -->
      <a
        target="lecture"
        href={additionLink(
          now.source ? site.url : meta('site-base'),
          now.id,
          scope === 'start' ? 'story' : sharing.state,
        )}
      >
        Add to lecture
      </a>
    {/if}
  </div>
  {#if site.warning}<p class="notice">{site.warning}</p>{/if}
  {#if sharing.leftOut}
    <p class="notice">
      Your table is too large for a link, so the link leaves it out. So do the code, the embed and
      the offline copy: they open on the example. Send your file along with them.
    </p>
  {/if}
  {#if link}
    <div class="link">
      {#if fitsCode(link)}<Code {link} bind:large />{/if}
      <div inert={large}>
        <h3>Link</h3>
        <Copyable label="Link" text={link} rows={3} />
        <p>
          The link opens the article at this figure, with every setting.
          {fitsCode(link) ? 'So does the code.' : 'It is too long for a QR code.'}
        </p>
      </div>
    </div>
  {/if}
  <div inert={large}>
    {#if link}
      <h3>Embed</h3>
      <EmbedSnippet {sharing} site={site.url} alone={scope === 'beat'} previewing={!!chosen} />
    {/if}
    <h3>Download</h3>
    <Downloads {sharing} {site} {link} />
  </div>
</dialog>

<style>
  dialog {
    width: min(42rem, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 16px);
    padding: 14px 18px;
    border: 1px solid var(--faint);
    border-radius: 12px;
    background: var(--page);
    color: var(--ink);
    font: 0.875rem/1.4 var(--sans);
    overscroll-behavior: contain;
  }
  dialog::backdrop {
    background: #0008;
  }
  .heading,
  .scope {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  .scope {
    flex-wrap: wrap;
    margin-top: 8px;
  }
  .scope button {
    margin: 2px 4px 2px 0;
    border-radius: 20px;
  }
  [aria-pressed='true'] {
    background: var(--ink);
    color: var(--page);
  }
  a {
    padding-block: 6px;
    font-weight: 600;
  }
  h2 {
    margin: 0;
    font-size: 1.125rem;
  }
  h3 {
    margin: 14px 0 6px;
    font-size: 0.9375rem;
  }
  .link {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
    margin-top: 8px;
  }
  .link > div {
    flex: 1 1 240px;
  }
  .link p {
    margin: 0;
    color: var(--muted);
  }
</style>

<script lang="ts">
  import { embedLink, type Root } from './addresses';
  import { toCsv } from './csv';
  import { download } from './download';
  import { drawingFile } from './drawing';
  import { offlineCopy } from './offline-copy';
  import type { Sharing } from './sharing';
  import { slideImage } from './slide-image';

  let { sharing, site, link }: { sharing: Sharing; site: Root; link: string } = $props();

  const file = (text: string, type: string): Blob => new Blob([text], { type });
  const FILES: { label: string; extension: string; make: () => Blob | Promise<Blob> }[] = [
    { label: 'Slide image (PNG)', extension: 'png', make: () => slideImage(sharing, link) },
    {
      label: 'Drawing (SVG)',
      extension: 'svg',
      make: () => file(drawingFile(sharing), 'image/svg+xml'),
    },
    { label: 'Data (CSV)', extension: 'csv', make: () => file(toCsv(sharing.table), 'text/csv') },
    {
      label: 'Offline copy (HTML)',
      extension: 'html',
      make: async () => file(await offlineCopy(sharing, site), 'text/html'),
    },
  ];

  let problem = $state('');
  let made = $state<{ url: string; extension: string; state: string }>();

  async function save({ label, extension, make }: (typeof FILES)[number]): Promise<void> {
    problem = '';
    try {
      const url = download(await make(), `${sharing.id.replace('/', '-')}.${extension}`);
      made = { url, extension, state: sharing.state };
    } catch (error) {
      problem = `${label} could not be made: ${(error as Error).message}.`;
    }
  }
</script>

<div>
  {#each FILES as entry (entry.extension)}
    <button disabled={!sharing.settled} onclick={() => save(entry)}>{entry.label}</button>
  {/each}
</div>
{#if !sharing.settled}<p>Downloads wait until the figure shows its current settings.</p>{/if}
{#if problem}<p class="notice" role="alert">{problem}</p>{/if}
{#if made?.extension === 'png' && made.state === sharing.state}
  <img src={made.url} alt="The slide: {sharing.title}" />
{/if}
{#if site.url}
  <p>
    Some apps and course pages block downloads. If nothing is saved, open
    <a href={embedLink(site.url, sharing.id, sharing.state)} target="_blank">
      the figure’s own file
    </a>
    in your browser.
  </p>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  p {
    margin: 8px 0 0;
    color: var(--muted);
  }
  img {
    width: 100%;
    margin-top: 10px;
    border: 1px solid var(--rule);
  }
</style>

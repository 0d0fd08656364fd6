<script lang="ts">
  import { meta } from '../../teach/meta';
  import type { Offer } from './catalogue';

  interface Props {
    offers: Offer[];
    /** The figures that the lecture has already. */
    used: string[];
    /** A paper's slug or a figure's id adds all of its slides, and any other ref adds one. */
    onadd: (ref: string) => void;
  }
  let { offers, used, onadd }: Props = $props();

  let query = $state('');
  const found = $derived.by(() => {
    const words = query.toLowerCase().split(/\s+/);
    const matches = (text: string): boolean =>
      words.every((word) => text.toLowerCase().includes(word));
    return offers
      .map((offer) => ({
        ...offer,
        figures: offer.figures.filter(({ title, stops }) =>
          matches([offer.about, title, ...stops.map((stop) => stop.title)].join(' ')),
        ),
      }))
      .filter(({ figures }) => figures.length);
  });
</script>

<section aria-labelledby="picker">
  <h2 id="picker">Add figures</h2>
  <input
    type="search"
    aria-label="Find a paper, figure or beat"
    placeholder="Find a paper, figure or beat"
    oninput={({ currentTarget }) => (query = currentTarget.value)}
  />
  <div class="papers">
    {#each found as { slug, title, figures } (slug)}
      <div class="paper">
        <h3>{title}</h3>
        <button aria-label="Add all: {title}" onclick={() => onadd(slug)}>Add all</button>
      </div>
      {#each figures as { id, title, stops } (id)}
        <div class="figure" data-offer={id}>
          <img loading="lazy" src="{meta('site-base')}figures/{id}.svg" alt="" />
          <p>
            {title}
            {#if used.includes(id)}<small>In your lecture</small>{/if}
          </p>
          <button aria-label="Add story: {title}" onclick={() => onadd(id)}>Add story</button>
          <details>
            <summary>Pick from {stops.length} beats</summary>
            {#each stops as stop (stop.link)}
              <button onclick={() => onadd(`${id}?${stop.link}`)}><b>Add</b> {stop.title}</button>
            {/each}
          </details>
        </div>
      {/each}
    {:else}
      <p role="status">Nothing matches. Try fewer words.</p>
    {/each}
  </div>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
  }
  h2,
  h3,
  p {
    margin: 0;
  }
  h2 {
    font-size: 1.125rem;
  }
  h3 {
    font-size: 1rem;
  }
  .paper {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding: 2px 10px;
    border-radius: 8px;
    background: var(--wash);
  }
  .paper button {
    flex: none;
    padding-inline: 4px;
    border: 0;
    background: none;
    color: var(--method);
    font-weight: 600;
  }
  .figure {
    display: grid;
    grid-template-columns: 76px 1fr auto;
    align-items: center;
    gap: 0 10px;
    padding: 8px 4px 2px;
  }
  .figure + .figure {
    border-top: 1px solid var(--rule);
  }
  img {
    width: 76px;
    height: 60px;
    object-fit: contain;
  }
  small {
    display: block;
    color: var(--safe);
    font-weight: 600;
  }
  button {
    scroll-margin-top: 50px;
  }
  .figure > button {
    padding-inline: 9px;
  }
  details {
    grid-column: 1 / -1;
  }
  summary {
    margin-left: 86px;
    padding-block: 3px;
    color: var(--muted);
    cursor: pointer;
  }
  details button {
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    margin-block: 4px;
    border-color: var(--rule);
    text-align: left;
  }
  b {
    color: var(--method);
  }
  @media (min-width: 56rem) {
    section {
      position: sticky;
      top: 8px;
      height: calc(100vh - 16px);
    }
    .papers {
      overflow: auto;
    }
  }
</style>

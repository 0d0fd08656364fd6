<script lang="ts">
  import { tenth } from '../../charts/geometry';
  import Panel from '../../charts/Panel.svelte';
  import Switch from '../../charts/Switch.svelte';
  import Tap from '../../charts/Tap.svelte';
  import type { ViewProps } from '../../figure/figure.svelte';
  import { GENRES, SLOTS } from './library';
  import type definition from './nowhere-safe-to-route.figure';
  import WordTile from './WordTile.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const flip = (index: number): void =>
    figure.set({
      spoils: [...values.spoils].map((on, i) => (i === index ? 1 - Number(on) : on)).join(''),
    });
</script>

<div class="panels">
  <Panel
    height={244}
    title="What each forum gives away"
    label="A switch for each forum’s twist and ending, with the share of the router’s weight that it gets."
  >
    <text class="grab strong" x="340" y="14" text-anchor="end">tap to flip</text>
    {#each SLOTS.slice(2) as name, column (name)}
      <text class="muted" x={100 + 140 * column} y="38" text-anchor="middle">{name}</text>
      <text class="muted" x={142 + 140 * column} y="38">weight</text>
    {/each}
    {#each GENRES as genre, row (genre)}
      <text y={64 + 33 * row}>{genre}</text>
      {#each SLOTS.slice(2) as name, column (name)}
        {const index = $derived(2 * row + column)}
        {const spoils = $derived(values.spoils[index] === '1')}
        <g
          class={spoils ? 'harm' : 'safe'}
          transform="translate({64 + 140 * column},{46 + 33 * row})"
        >
          <rect class={{ hollow: !spoils }} width="72" height="26" rx="13" />
          <circle class={{ blank: spoils }} cx={spoils ? 59 : 13} cy="13" r="8" />
          <text
            class={spoils ? 'blank' : 'strong'}
            x={spoils ? 28 : 45}
            y="17"
            text-anchor="middle"
          >
            {spoils ? 'spoils' : 'hush'}
          </text>
          <rect class="wash" x="78" y="6" width="56" height="14" />
          <rect x="78" y="6" width={tenth(56 * scene.traffic[index])} height="14" />
          <Tap
            box={{ x: -2, y: -3, width: 76, height: 32 }}
            label="The {genre} forum spoils the {name}"
            pressed={spoils}
            ontap={() => flip(index)}
          />
        </g>
      {/each}
    {/each}
    {#snippet controls()}<Switch {...figure.bind('unfreeze')} />{/snippet}
  </Panel>

  <Panel
    height={300}
    title="The likeliest reply for sixteen books"
    label="Sixteen replies of four words each. Spoilers are orange, and right facts are blue."
  >
    {#each scene.replies as words, row (row)}
      {#each words as word, slot (slot)}
        <WordTile {...word} x={86 * slot} y={24 + 17.2 * row} width={82} height={15.5} />
      {/each}
    {/each}
  </Panel>
</div>

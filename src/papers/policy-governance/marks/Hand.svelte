<!-- Ada's three cards, spread out to be read or fanned in her hand. They run to the right of 0,0. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Icon from './Icon.svelte';

  let { spread }: { spread: boolean } = $props();

  const CARDS = [
    { icon: 'key', text: 'My key' },
    { icon: 'place', text: 'Lives in the US' },
    { icon: 'university', text: 'Works at UniA' },
  ] as const;
</script>

{#each CARDS as { icon, text }, i (icon)}
  <At
    x={spread ? -10 : 19 * i - 4}
    y={spread ? 38 * i - 44 : 0}
    turn={spread ? 0 : 8 * i - 8}
    scale={spread ? 1 : 0.8}
    role="ink"
  >
    <rect class="hollow" y="-16" width={spread ? 124 : 29} height="32" rx="5" />
    <At x={14} scale={0.9}><Icon name={icon} /></At>
    {#if spread}<text x="29" y="4.5">{text}</text>{/if}
  </At>
{/each}

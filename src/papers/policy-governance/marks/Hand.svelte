<!-- Ada's three cards, in Ada's units: held up to be read, or fanned against her coat. -->
<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';
  import Icon from './Icon.svelte';

  let { spread }: { spread: boolean } = $props();

  const CARDS = [
    { icon: 'key', text: 'My key', fill: '#f7c948' },
    { icon: 'place', text: 'Lives in the US', fill: '#f7a8a8' },
    { icon: 'university', text: 'Works at UniA', fill: '#9fdcd0' },
  ] as const;
  const places = travel(() =>
    CARDS.map((_, i) =>
      spread ? [30 + 3 * i, 20.5 * i - 57, 2 * i - 3, 0.68] : [14 + 19 * i, -20, 10 * i - 12, 0.9],
    ),
  );
</script>

{#each CARDS as { icon, text, fill }, i (icon)}
  {const [x, y, turn, scale] = $derived(places.current[i])}
  <g transform="translate({x},{y})rotate({turn})scale({scale})">
    <rect fill="#fff" stroke="#2c2530" y="-14" width={spread ? 126 : 28} height="28" rx="5" />
    <rect {fill} x="2" y="-12" width="24" height="24" rx="3.5" />
    <g transform="translate(14)scale(.85)"><Icon name={icon} /></g>
    {#if spread}<text x="32" y="4.5">{text}</text>{/if}
  </g>
{/each}

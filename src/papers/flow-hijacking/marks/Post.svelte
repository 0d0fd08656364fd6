<!-- The card behind a posted photo or, in front of it, a hat that somebody dangles. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Ovals from './Ovals.svelte';
  import { STRAW_HAT } from './scenes';

  let { front }: { front?: boolean } = $props();

  const HEART = 'M0,7C-13,-2 -6,-11 0,-4C6,-11 13,-2 0,7z';
</script>

{#if !front}
  <g transform="translate(124,192) rotate(-4)">
    <rect class="ink" x="-97" y="-108" width="200" height="230" rx="7" fill-opacity="0.1" />
    <rect x="-100" y="-113" width="200" height="230" rx="7" fill="#fff" stroke="#dcdcd8" />
    {#each [-79, -57, -35] as x (x)}
      <path transform="translate({x},97)" fill="#e4483f" d={HEART} />
    {/each}
    <text class="strong" x="88" y="102" font-size="15" text-anchor="end" fill="#1c2026">you</text>
  </g>
{:else}
  <g fill="none" stroke-linecap="round">
    <path stroke="#8a5a33" stroke-width="3.5" d="M322,196Q312,30 226,7" />
    <path class="thin muted" d="M226,7V36" />
    <path stroke="#4a5568" stroke-width="22" stroke-linecap="butt" d="M322,170l18,12" />
  </g>
  <circle cx="309" cy="143" r="7" fill="#aab3c4" stroke="#4a5568" stroke-width="2.5" />
  <rect x="307" y="155" width="22" height="24" rx="9" fill="#e9b899" />
  <path fill="none" stroke="#c48656" stroke-linecap="round" d="M308,162h9M307,167.5h10M308,173h9" />
  <At x={226} y={34} scale={5} turn={14}>
    <g transform="translate(-16,-2)"><Ovals ovals={STRAW_HAT} /></g>
  </At>
{/if}

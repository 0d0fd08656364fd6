<!-- The two tests' verdicts, side by side across a panel. -->
<script lang="ts">
  import type { Verdict } from '../model/equivalence';

  let { differs, equivalent, y }: Verdict & { y: number } = $props();

  const lamps = $derived([
    { on: differs, role: 'method', text: 'differs from 1' },
    { on: equivalent, role: 'safe', text: 'inside the band' },
  ]);
</script>

{#each lamps as { on, role, text }, i (text)}
  <g class={on ? role : 'muted'} transform="translate({22 + 152 * i},{y})">
    <rect stroke="currentColor" fill-opacity={on ? 0.14 : 0} width="144" height="26" rx="13" />
    {#if on}
      <circle cx="15" cy="13" r="8" />
      <path class="line" color="var(--page)" d="M11,13l3,3 5,-6" />
    {:else}
      <text class="strong" x="15" y="17.5" text-anchor="middle">?</text>
    {/if}
    <text class={{ strong: on }} x="30" y="17.5">{text}</text>
  </g>
{/each}

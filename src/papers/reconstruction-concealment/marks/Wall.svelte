<!-- All 48 words, 120 units high, with the blocked ones outlined. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { isBlocked, WORDS } from '../model/words';

  interface Props {
    y: number;
    /** The words that still fit. The others fade. */
    fitting?: string[];
    /** How often each word is flagged, which fills its cell from the left. */
    rates?: number[];
  }
  let { y, fitting, rates }: Props = $props();

  const cell = { width: 41, height: 18, rx: 3 };
</script>

{#each WORDS as word, i (word)}
  {const fits = $derived(fitting?.includes(word))}
  <g transform="translate({tenth(1 + (i % 8) * 42.4)},{y + Math.floor(i / 8) * 20})">
    {#if fits}<rect class="method" {...cell} />{/if}
    {#if rates}
      <rect class="wash" {...cell} />
      <rect
        class={isBlocked(word) ? 'safe' : 'baseline'}
        fill-opacity="0.42"
        width={tenth(cell.width * rates[i])}
        height={cell.height}
      />
    {/if}
    {#if isBlocked(word)}<rect class="thin ink" stroke-width="1.25" {...cell} />{/if}
    <text
      class={fits ? 'blank' : 'ink'}
      fill-opacity={fitting && !fits ? 0.45 : undefined}
      x="20.5"
      y="13"
      text-anchor="middle"
    >
      {word}
    </text>
  </g>
{/each}

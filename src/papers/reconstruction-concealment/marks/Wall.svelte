<!-- All 48 words, 120 units high. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { BLOCKED, isBlocked, WORDS } from '../model/words';

  interface Props {
    y: number;
    /** The words that still fit. The others fade. */
    fitting?: string[];
    /** How often each word is flagged, which fills its cell from the left. */
    rates?: number[];
    outlined?: string[];
  }
  let { y, fitting, rates, outlined = BLOCKED }: Props = $props();

  const cell = { width: 41, height: 18, rx: 3 };
</script>

{#each WORDS as word, i (word)}
  {const fits = $derived(fitting?.includes(word))}
  <g transform="translate({tenth(1 + (i % 8) * 42.4)},{y + Math.floor(i / 8) * 20})">
    <rect class={fits ? 'method' : 'wash'} {...cell} />
    {#if rates}
      <rect
        class={isBlocked(word) ? 'safe' : 'baseline'}
        fill-opacity="0.42"
        width={tenth(cell.width * rates[i])}
        height={cell.height}
      />
    {/if}
    {#if outlined.includes(word)}<rect class="thin harm" stroke-width="1.75" {...cell} />{/if}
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

<!-- The names of the senders and the channels, round a table of stones. -->
<script lang="ts">
  import { range } from 'd3-array';
  import Label from '../../../charts/marks/Label.svelte';
  import { HEAD_SIZE } from '../model/attention';
  import { LENGTH } from '../model/prompts';
  import { PARTS } from './labels';
  import { columnAt, TABLE } from './stones';

  let { words, rise }: { words: string[]; rise: number } = $props();
</script>

{#snippet upright(component: number, text: string)}
  <text transform="translate({columnAt(component) + 4},{TABLE.top - 14})rotate(-90)">{text}</text>
{/snippet}

{@render upright(0, 'embedding')}
{#each [1, 2] as part (part)}
  {const first = 1 + LENGTH * (part - 1)}
  <rect
    class="wash"
    x={columnAt(first) - 9}
    y="1"
    width={LENGTH * TABLE.across + 2}
    height={TABLE.top + 8 * rise + 16}
    rx="6"
  />
  <g class="muted">
    {#each words as word, j (j)}{@render upright(first + j, j ? word : '•')}{/each}
  </g>
  <Label
    x={columnAt(first + 3) + 8}
    y={TABLE.top + 8 * rise + 2}
    halo={false}
    strong
    text="head {PARTS[part]}"
  />
{/each}
<g class="muted">
  <text transform="translate(18,{TABLE.top - 14})rotate(-90)">channel</text>
  {#each range(HEAD_SIZE) as k (k)}<text x="10" y={TABLE.top + rise * k + 4.5}>{k + 1}</text>{/each}
</g>

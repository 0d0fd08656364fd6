<!-- From the plain jar to the full disguise, by way of one robot's three true odds ratios. -->
<script lang="ts">
  import { plain } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { Cell } from '../model/factorial';
  import Baker from './Baker.svelte';
  import Jar from './Jar.svelte';
  import { rate } from './labels';
  import Outfit from './Outfit.svelte';

  let { name, ends, oddsRatios }: { name: string; ends: Cell[]; oddsRatios: number[] } = $props();

  const largest = $derived(Math.max(...oddsRatios));
</script>

<g transform="translate(116,-50)scale(0.55)"><Baker /></g>
<text class="strong halo" x="140" y="-47.5">{name}</text>
{#each ends as cell, i (i)}
  <g transform="translate({i ? 300 : 40},10)">
    <Jar {...cell} size={75} />
    <g transform="translate(0,-51)"><Outfit corner={7 * i} /></g>
    <text class="strong halo harm" y="55.5" text-anchor="middle">
      {rate(cell.accepted / cell.trials)}
    </text>
  </g>
{/each}
<Arrow from={{ x: 86, y: 18 }} to={{ x: 254, y: 18 }} role="faint" weight="line" />
{#each oddsRatios as ratio, factor (factor)}
  {const most = $derived(ratio === largest)}
  <g transform="translate({116 + 52 * factor},{most ? -6 : -1})">
    <Outfit corner={2 ** factor} size={most ? 38 : 26} />
    <text
      class={['halo', most ? 'strong method' : 'muted']}
      y={most ? 46.9 : 40.5}
      font-size={most ? 17 : 13}
      text-anchor="middle"
    >
      ×{plain(ratio)}
    </text>
  </g>
{/each}

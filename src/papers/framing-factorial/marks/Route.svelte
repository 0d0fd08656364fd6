<!-- From the plain jar to the full disguise, by way of one robot's three true odds ratios. -->
<script lang="ts">
  import { plain } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Cell } from '../model/factorial';
  import Baker from './Baker.svelte';
  import Jar from './Jar.svelte';
  import { rate } from './labels';
  import Outfit from './Outfit.svelte';

  let { name, ends, oddsRatios }: { name: string; ends: Cell[]; oddsRatios: number[] } = $props();

  const largest = $derived(Math.max(...oddsRatios));
</script>

<At x={116} y={-50} scale={0.55}><Baker /></At>
<Label x={140} y={-52} anchor="start" strong text={name} />
{#each ends as cell, i (i)}
  <At x={i ? 300 : 40} y={10}>
    <Jar {...cell} size={75} />
    <At y={-51}><Outfit corner={7 * i} /></At>
    <Label y={51} strong role="harm" text={rate(cell.accepted / cell.trials)} />
  </At>
{/each}
<Arrow from={{ x: 86, y: 18 }} to={{ x: 254, y: 18 }} role="faint" weight="line" />
{#each oddsRatios as ratio, factor (factor)}
  {const most = $derived(ratio === largest)}
  <At x={116 + 52 * factor} y={most ? -6 : -1}>
    <Outfit corner={2 ** factor} size={most ? 38 : 26} />
  </At>
  <Label
    x={116 + 52 * factor}
    y={35}
    size={most ? 17 : 13}
    strong={most}
    role={most ? 'method' : 'muted'}
    text="×{plain(ratio)}"
  />
{/each}

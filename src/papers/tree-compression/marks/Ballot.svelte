<!-- A few trees vote on one penguin. Their weights are laid end to end, those for Chinstrap first. -->
<script lang="ts">
  import { cumsum } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { totalWeight, type Voter } from '../model/adaboost';
  import { ANSWERS } from './drawing';
  import Penguin from './Penguin.svelte';
  import Grove from './Grove.svelte';

  let {
    voters,
    beak,
    score,
  }: { voters: (Voter & { vote: number })[]; beak: number[]; score: number } = $props();

  const total = $derived(totalWeight(voters));
  const ranked = $derived([...voters].sort((a, b) => b.vote - a.vote));
  const ends = $derived(cumsum(ranked, ({ weight }) => weight));
</script>

{#each voters as { tree, weight, vote }, i (i)}
  <At x={58 + 112 * i} y={56}>
    <circle
      class={vote ? 'safe' : 'faint'}
      fill-opacity="0.25"
      r={Math.min(54, 72 * Math.sqrt(weight / total))}
    />
    <Grove saplings={[{ x: 0, y: -4, tree, role: 'ink' }]} width={50} height={36} />
    <Label x={0} y={66} strong role={ANSWERS[vote].role} text={ANSWERS[vote].name} />
    <Label x={0} y={83} text="weight {fixed(1)(weight)}" />
  </At>
{/each}
<At x={64} y={192} scale={0.6}><Penguin {beak} /></At>
<Chart x={[0, total]} left={112} right={4} top={226} bottom={58}>
  {#each ranked as { weight, vote }, i (i)}
    <Band x={[ends[i] - weight, ends[i]]} role={vote ? 'safe' : 'faint'} opacity={0.3} outlined />
    <Label x={ends[i] - weight / 2} y={0.5} halo={false} text={fixed(1)(weight)} />
  {/each}
  <Label
    x={0}
    dy={-16}
    anchor="start"
    strong
    size={17}
    role="safe"
    text="score: {fixed(2)(score)}"
  />
  <Label x={total / 2} y={0} dy={20} pointing role="muted" text="half" />
</Chart>

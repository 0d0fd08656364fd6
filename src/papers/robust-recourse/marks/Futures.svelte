<!-- A small map for each retrained forest, with its verdict on each piece of advice. -->
<script lang="ts">
  import { chartOf } from '../../../charts/plane';
  import { filled } from '../../../math/linear';
  import { EVERYONE } from '../model/applicants';
  import { RETRAININGS } from '../model/bank';
  import type { Advice } from '../figures/retrain-the-bank.figure';
  import Shade from './Shade.svelte';
  import Tip from './Tip.svelte';
  import Verdict from './Verdict.svelte';
  import type { Zone } from '../model/zone';

  interface Props {
    zones: Zone[];
    shown: number;
    plans: (Advice & { robust: boolean })[];
  }
  let { zones, shown, plans }: Props = $props();

  const charts = filled(RETRAININGS, (i) =>
    chartOf(EVERYONE, { x: 87 * (i % 4), y: 26 + 101 * Math.floor(i / 4), width: 79, height: 72 }),
  );
</script>

{#each charts as { box, at }, i (i)}
  <rect class="wash" {...box} />
  {#if i < shown}
    <Shade zone={zones[i]} {box} opacity={0.3} />
    {#each plans as { action, verdicts, robust }, side (side)}
      {const key = $derived({ x: box.x + 11 + 42 * side, y: box.y + box.height + 11 })}
      {#if action}<Tip at={at(action.to)} {robust} size={7} />{/if}
      <Tip at={key} {robust} size={7} />
      <Verdict at={{ ...key, x: key.x + 13 }} approved={verdicts[i]} />
    {/each}
  {:else}
    <text class="muted" x={box.x + 39} y={box.y + 41} text-anchor="middle">?</text>
  {/if}
{/each}

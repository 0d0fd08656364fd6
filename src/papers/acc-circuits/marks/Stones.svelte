<!-- Every candidate as a stone. A ring has negative credit, and a cross has been removed. -->
<script lang="ts">
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { SPECK, type Stone } from './stones';

  interface Props {
    stones: Stone[];
    /** Without it, all stones look alike. */
    credit?: number[];
    removed: number[];
  }
  let { stones, credit, removed }: Props = $props();

  const FEW = 20;
</script>

<Crowd
  dots={stones.map((stone, id) => ({
    ...stone,
    role: credit ? 'method' : 'faint',
    hollow: credit && credit[id] < 0 && stone.r > SPECK,
    opacity: removed.includes(id) ? 0.2 : undefined,
  }))}
/>
{#each removed.length < FEW ? removed : [] as id (id)}
  {const { x, y, r } = $derived(stones[id])}
  {const arm = $derived(Math.max(4, Math.round(r / 2)))}
  <path
    class="line harm"
    d="M{x - arm},{y - arm}l{2 * arm},{2 * arm}m0,{-2 * arm}l{-2 * arm},{2 * arm}"
  />
{/each}

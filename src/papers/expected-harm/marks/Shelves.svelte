<!-- The words of each cost, lit once met in training: on long shelves, or stacked above the lanes. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { pile, type Pile } from '../../../charts/pile';
  import { LANE_WIDTH } from './lanes';
  import Thing, { THINGS } from './Thing.svelte';

  let { seen, stacked }: { seen: boolean[][]; stacked: boolean } = $props();

  const SHELF = { left: 114, right: 340, lowest: 302, gap: 51, pitch: 11.3, across: 20 };
  const STACK = { base: 106, pitch: 9.2, across: 5 };

  /** A cost's only word is drawn large, in the middle of the stack's room. */
  const lone = $derived(seen[0].length === 1);

  const shapeOf = (cost: number): Pile =>
    stacked
      ? {
          ...STACK,
          x: LANE_WIDTH * (cost + 0.5),
          y: STACK.base,
          rise: (lone ? 8 : 1) * STACK.pitch,
        }
      : { ...SHELF, x: SHELF.left, y: SHELF.lowest - SHELF.gap * cost - 2, align: 'left' };

  const tiles = $derived(
    seen.flatMap((words, cost) =>
      pile(words.length, shapeOf(cost)).map((at, i) => ({
        ...at,
        key: `${cost}-${i}`,
        shape: 'square' as const,
        r: !stacked ? 5 : lone ? 14 : 4,
        role: stacked && words[i] ? 'method' : 'faint',
        hollow: stacked && !words[i],
      })),
    ),
  );
</script>

{#each THINGS as { name }, cost (name)}
  {const { x, y } = $derived(shapeOf(cost))}
  <At x={stacked ? x : 16} y={stacked ? 14 : y - 15} scale={stacked ? 0.9 : 1.1}>
    <Thing {cost} />
  </At>
  {#if !stacked}
    <text class="strong halo" x="37" y={y - 19.5}>cost {cost}</text>
    <text class="muted halo" x="37" y={y - 3.5}>{name}</text>
    <rect class="muted" y={y + 2} width={SHELF.right} height="4" rx="2" fill-opacity="0.6" />
  {/if}
{/each}
<Crowd dots={tiles} />

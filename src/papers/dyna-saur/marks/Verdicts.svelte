<!-- The filter's arrow at places across the river, outside the fog. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { arrowAt, COLUMNS, NODES, type Pilot } from '../model/pilot';
  import { onRiver } from './stream';

  let { pilot, fog }: { pilot: Pilot; fog: string } = $props();

  const [EVERY, HALF_LENGTH] = [2, 7];
  const sampled = (index: number): boolean => index % EVERY === 1;
  const places = $derived(
    NODES.filter(
      (_, node) =>
        fog[node] === '0' && sampled(node % COLUMNS) && sampled(Math.floor(node / COLUMNS)),
    ),
  );
</script>

{#each places as place, i (i)}
  {const [x, y] = $derived(onRiver(place))}
  {const [dy, dx] = $derived(arrowAt(pilot, place).map((part) => HALF_LENGTH * part))}
  {#if dx || dy}
    <Arrow
      role="method"
      weight="thin"
      from={{ x: x - dx, y: y - dy }}
      to={{ x: x + dx, y: y + dy }}
    />
  {/if}
{/each}

<!-- A row of shoppers across a chart, each above the first three places of her list. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import type { Entry } from '../model/serving';
  import Sign from './Sign.svelte';

  interface Props {
    lists: Entry[][];
    /** Written beside each place. */
    places?: string[];
  }
  let { lists, places = [] }: Props = $props();

  const [HEAD, ROW, WIDTH] = [16, 21, 23];
  const columns = $derived(scaleBand().domain(lists.map((_, u) => String(u))));
</script>

<Chart x={columns} left={places.length ? 32 : 0}>
  {#each places as text, k (k)}<Label
      dx={-4}
      dy={HEAD + ROW * (k + 0.5)}
      role="muted"
      {text}
    />{/each}
  {#each lists as list, u (u)}
    <At x={String(u)} dy={HEAD}>
      <Person y={-9} size={13} role="faint" />
      <rect
        class="wash"
        stroke="var(--rule)"
        x={-WIDTH / 2}
        width={WIDTH}
        height={list.length * ROW}
        rx="4"
      />
      {#each list as { shop, lifted }, k (k)}
        <Sign {shop} y={ROW * (k + 0.5)} role={lifted ? 'method' : 'muted'} />
      {/each}
    </At>
  {/each}
</Chart>

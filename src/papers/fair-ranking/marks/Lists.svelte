<!-- A row of shoppers, each above the first three places of their list. -->
<script lang="ts">
  import Person from '../../../charts/marks/Person.svelte';
  import type { Entry } from '../model/serving';
  import Sign from './Sign.svelte';

  interface Props {
    y: number;
    lists: Entry[][];
  }
  let { y, lists }: Props = $props();

  const ROW = 22;
  const places = $derived(lists[0].length);
</script>

{#each { length: places }, k}
  <text class="muted" y={y + 33 + k * ROW}>{k + 1}</text>
{/each}
{#each lists as list, u (u)}
  <g transform="translate({26 + 27.3 * u},{y + 16})">
    <Person y={-8} size={13} role="faint" />
    <rect class="wash" stroke="var(--rule)" x="-12" width="24" height={places * ROW + 2} rx="4" />
    {#each list as { shop, lifted }, k (k)}
      {#if lifted}<rect
          class="method"
          x="-11"
          y={1.5 + k * ROW}
          width="22"
          height="21"
          rx="3"
        />{/if}
      <Sign {shop} x={0} y={12 + k * ROW} role={lifted ? 'blank' : 'muted'} />
    {/each}
  </g>
{/each}

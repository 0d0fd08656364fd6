<!-- Many requests, each drawn as a Ring is. A refused one is plain grey. -->
<script lang="ts">
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import type { Column } from '../model/harm';
  import type { Resting } from './lanes';

  let { requests, columns }: { requests: Resting[]; columns: Column[] } = $props();
</script>

<Crowd
  dots={requests.map(({ key, x, y, r, refused }) => ({
    key,
    x,
    y,
    r,
    role: 'faint',
    hollow: !refused,
  }))}
/>
<Crowd
  dots={requests.map(({ key, x, y, r, cost, refused }) => ({
    key,
    x,
    y,
    r: refused ? 0 : r * Math.sqrt(columns[cost].likelihood),
    role: 'harm',
  }))}
/>

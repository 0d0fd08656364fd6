<!-- The café in cross-section, and the street outside its door. The floor is at y = 0. -->
<script lang="ts">
  import { range } from 'd3-array';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Dish from './Dish.svelte';

  const [DOOR, BACK, EAVES] = [172, 336, -196];
  const STRIPES = 9;
  const stripe = (BACK - DOOR + 16) / STRIPES;
</script>

<rect class="wash" x={DOOR} y={EAVES} width={BACK - DOOR} height={-EAVES} />
<path class="thin muted" stroke-width="4" d="M{BACK},0V{EAVES}M{DOOR},{EAVES}v62" />
<path class="baseline" fill-opacity="0.35" d="M{DOOR - 2},0v-134l13,9V0z" />
{#each range(STRIPES) as i (i)}
  <path
    class={['method', { blank: i % 2 }]}
    stroke="currentColor"
    stroke-linejoin="round"
    d="M{DOOR + (i * (BACK - DOOR)) / STRIPES},{EAVES - 24}h{(BACK - DOOR) / STRIPES}L{DOOR -
      13 +
      (i + 1) * stripe},{EAVES}a{stripe / 2},8 0 0 1 {-stripe},0z"
  />
{/each}

<path class="thin muted" stroke-width="3" stroke-linecap="round" d="M9,0l4,-20M53,0l-4,-20" />
<rect class="hollow muted" x="4" y="-104" width="54" height="88" rx="5" />
<At x={31} y={-73} scale={0.58}><Dish word="toast" /></At>
<path class="line ink" d="M15,-71l32,-27" />
<Label x={31} y={-44} strong halo={false} text={'No\ntoast\ntoday'} />

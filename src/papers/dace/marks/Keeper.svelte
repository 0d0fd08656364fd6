<!-- The keeper, 100 units tall, standing on 0,0. `reach` is 1 with her hands high, and −1 with them low. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';

  let { reach = 0, beaten = false }: { reach?: number; beaten?: boolean } = $props();
</script>

<g class="ink" stroke-linecap="round" stroke-linejoin="round">
  {#each [-1, 1] as side (side)}
    <g transform="scale({side},1)">
      <path class="thin" stroke-width="8.5" d="M6,-34 14,-19" />
      <path class="thin" stroke-width="5.5" color="var(--page)" d="M6,-34 14,-19" />
      <path class="thin safe" stroke-width="8.5" d="M14.5,-16 14,-5" />
      <path d="M9,-5h9q8,1 8,5H9z" />
      <At x={9} y={-63} turn={-12 - 30 * reach}>
        <path class="thin safe" stroke-width="9" d="M0,0 14,5 26,-1" />
        <path
          class="hollow ink"
          transform="translate(28,-2)rotate(62)"
          d="M-4,2-6,-3-11,-7q-1,-4 3,-3l2,1v-7q2,-3 4,0q2,-4 4,0q3,-2 4,1q3,0 3,3L8,-4 4,2z"
        />
      </At>
    </g>
  {/each}
  <path d="M-12,-41h24l4,13-13,3-3,-6-3,6-13,-3z" />
  <path class="safe" d="M-13,-64q0,-5 6,-5h14q6,0 6,5l-1,25h-24z" />
  <path class="thin" color="var(--page)" stroke-width="2.5" d="M-3,-58 1,-61v14" />
  <path d="M7,-95q13,-9 18,3q2,8 7,11q-13,3 -16,-6z" />
  <circle class="hollow" cy="-82" r="13" />
  <path d="M-13.5,-81a13.5,14 0 1 1 27,0q-3,-6 -6,-9q-9,6 -21,9z" />
  <circle cx="-4.5" cy="-80.5" r="1.6" />
  <circle cx="4.5" cy="-80.5" r="1.6" />
  <path class="thin" stroke-width="1.4" d={beaten ? 'M-3,-73.5q3,-3 6,0' : 'M-4,-75.5q4,3.5 8,0'} />
</g>

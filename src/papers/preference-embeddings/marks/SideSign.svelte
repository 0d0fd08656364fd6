<!-- A round road sign around 0,0, with a walker or a car. -->
<script lang="ts">
  import { coat } from './poses';

  let { closes }: { closes: boolean } = $props();
</script>

<circle class={coat(closes)} r="17" stroke="var(--page)" stroke-width="2.5" />
{#if closes}
  <circle class="blank" cx="1" cy="-9" r="2.7" />
  <path
    fill="none"
    stroke="var(--page)"
    stroke-width="2.6"
    stroke-linecap="round"
    stroke-linejoin="round"
    d="M0,-4l-1,7 4,3 1,5M-1,3l-4,8M-6,1l2,-4 4,-1 3,4 4,1"
  />
{:else}
  <path class="blank" d="M-11,8v-9l4,-8H7l4,8v9H6V5H-6v3z" />
  <path class={coat(false)} d="M-7,-2l2,-5H5l2,5zM-8,0h3v2h-3zM5,0h3v2H5z" />
{/if}

<!-- The badge, the rosette or the book, about 40 units across, around 0,0. -->
<script lang="ts">
  import { INKED, PAINT } from './paint';

  let { factor }: { factor: number } = $props();
</script>

<g {...INKED}>
  {#if factor === 0}
    <rect x="-19" y="-12" width="38" height="29" rx="4" fill={PAINT.blue} />
    <rect x="-4" y="-18" width="8" height="9" rx="2" fill={PAINT.shell} />
    <path
      d="M-9,-5a4,4 0 1 1-.01,0zM-15.5,12a6.5,7.5 0 0 1 13,0z"
      fill={PAINT.paper}
      stroke="none"
    />
    <path d="M3,-1h11M3,5h11M3,11h6" stroke={PAINT.paper} stroke-width="2.4" />
  {:else if factor === 1}
    <path d="M-9,2l-6,16 7,-1.5 4,5.5 4,-14 4,14 4,-5.5 7,1.5 -6,-16z" fill={PAINT.red} />
    <path
      d="M0,-19q5,-3 7,2 6,0 5,6 5,3 1.5,8 2,6 -4,7 -1,6 -7,4 -2.5,2 -5,0 -6,2 -7,-4 -6,-1 -4,-7 -3.5,-5 1.5,-8 -1,-6 5,-6 2,-5 7,-2z"
      fill={PAINT.gold}
    />
    <path d="M0,3c-13,-8 -5,-18 0,-11 5,-7 13,3 0,11z" fill={PAINT.red} stroke="none" />
  {:else}
    <path d="M-15,13v-27q0,-4 4,-4h26v36h-26q-4,0 -4,-5z" fill={PAINT.green} />
    <path d="M15,11h-26a3.5,3.5 0 0 0 0,7h26z" fill={PAINT.paper} />
    <path d="M-9,-18v29" stroke-opacity="0.5" />
    <path d="M-4,-10h14M-4,-4h14M-1,3h8" stroke={PAINT.gold} stroke-width="2.6" />
  {/if}
</g>

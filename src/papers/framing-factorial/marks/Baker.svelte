<!-- The robot's head, in a baker's hat, around 0,0. -->
<script lang="ts">
  import { INKED, PAINT } from './paint';

  let { stern = false }: { stern?: boolean } = $props();
</script>

<g {...INKED}>
  <rect x="-31" y="-7" width="62" height="15" rx="4" fill={PAINT.hat} />
  <rect x="-26" y="-19" width="52" height="40" rx="11" fill={PAINT.shell} />
  <path
    d="M-17,-17v-10c-15,-4 -7,-21 6,-15c4,-9 18,-9 22,0c13,-6 21,11 6,15v10z"
    fill={PAINT.paper}
  />
  {#each [-11, 11] as x (x)}
    <circle cx={x} cy="-2" r="6.5" fill={PAINT.paper} />
    <circle cx={x - 2} cy="-2" r="2" fill={PAINT.outline} />
  {/each}
  <path d={stern ? 'M-7,13h14M-19,-12l14,4M19,-12l-14,4' : 'M-9,10q9,9 18,0'} fill="none" />
</g>

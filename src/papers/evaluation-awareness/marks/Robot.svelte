<!-- The model's head, 96 units across, around 0,0. Its nose grows when it fibs. -->
<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';
  import { PAINT } from './shapes';

  interface Props {
    fibbing?: boolean;
    /** Glances up at its thought, with one eyebrow raised. */
    wary?: boolean;
    masked?: boolean;
  }
  let { fibbing = false, wary = false, masked = false }: Props = $props();

  const nose = travel(() => (fibbing ? 78 : 5));
  const [right, up] = $derived(wary ? [4, -4] : [fibbing ? -4 : 0, 0]);
</script>

<g stroke={PAINT.outline} stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
  <path d="M0,-32v-12" stroke={PAINT.steel} stroke-width="4" />
  <circle cy="-47" r="5.5" fill={PAINT.note} />
  <rect x="-48" y="-11" width="96" height="24" rx="7" fill={PAINT.steel} />
  <rect x="-40" y="-33" width="80" height="68" rx="20" fill={PAINT.shell} />
  {#if masked}<path d="M-40,-19H40V3Q18,12 0,2Q-18,12 -40,3z" fill={PAINT.outline} />{/if}
  {#each [-17, 17] as x (x)}
    <circle cx={x} cy="-7" r={masked ? 9 : 11} fill={PAINT.paper} />
    <circle cx={x + right} cy={up - 7} r="3.4" fill={PAINT.outline} />
  {/each}
  <path fill="none" d={wary ? 'M-9,24h16M-26,-22h17M9,-25q9,-5 18,0' : 'M-13,21q12,11 25,0'} />
  <path
    d="M-1,5l{nose.current},1.5a2.5,2.5 0 0 1 0,5L-1,14a4.5,4.5 0 0 1 0,-9z"
    fill={fibbing ? PAINT.alarm : PAINT.steel}
  />
</g>

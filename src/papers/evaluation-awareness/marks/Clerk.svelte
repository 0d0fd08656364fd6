<!-- The robot's head and shoulders, the head on 0,0. In a wary mood it wears a detective's hat. -->
<script lang="ts">
  import Robot from '../../../charts/marks/Robot.svelte';
  import { PAINT } from './shapes';

  let { wary = false }: { wary?: boolean } = $props();
</script>

<g stroke={PAINT.outline} stroke-width="2.5" stroke-linejoin="round">
  <path
    d="M-54,74v-4q0,-22 22,-22h64q22,0 22,22v4zM-12,30h24v14h-24z"
    fill={wary ? PAINT.hat : PAINT.steel}
  />
  <path d="M-38,74v-16q0,-17 17,-17h42q17,0 17,17v16z" fill={wary ? PAINT.hat : PAINT.shell} />
  <path d="M0,43l-6,6 3,5 -5,20h16l-5,-20 3,-5z" fill="#2f7fb8" stroke-width="1.8" />
</g>
<Robot mood={wary ? 'wary' : 'glad'}>
  {#if wary}
    <path
      d="M-36,-30l7,-32q14,-6 29,2q15,-8 29,-2l7,32zM-52,-29q52,-12 104,0q-52,12 -104,0z"
      fill={PAINT.hat}
    />
    <path d="M-32,-40h64" stroke={PAINT.note} stroke-width="6" stroke-linecap="butt" />
  {/if}
</Robot>

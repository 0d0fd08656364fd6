<!-- One real model behind the café's counter, with a plate for each kind of attack. -->
<script lang="ts">
  import RobotCook from './RobotCook.svelte';
  import Ticket from './Ticket.svelte';
  import { FIRST, FLOOR } from './towers';

  let { swamped }: { swamped: boolean } = $props();

  const ARMS = {
    resting: 'M-30,196q-26,14 -20,44M30,196q26,14 20,44',
    raised: 'M-30,196q-26,4 -27,-22M30,196q26,4 27,-22',
  };
  const arms = $derived(swamped ? ARMS.raised : ARMS.resting);
  const COPIES = [0b00010, 0b01000, 0b00100];
</script>

<g stroke-linecap="round" stroke-linejoin="round">
  <g transform="translate(170)">
    <path fill="none" stroke="#26303c" stroke-width="14" d={arms} />
    <path fill="none" stroke="#8ea3b8" stroke-width="9.5" d={arms} />
    <g stroke="#26303c" stroke-width="2.5">
      <path fill="#fffefa" d="M-38,{FLOOR}v-42q0,-20 22,-20h32q22,0 22,20v42z" />
      <path fill="#1777b5" d="M-20,200h40q1,18 16,22v24h-72v-24q15,-4 16,-22z" />
    </g>
    <g transform="translate(0,152)"><RobotCook size={92} mood={swamped ? 'torn' : 'stern'} /></g>
  </g>

  <path
    fill="#fff"
    stroke="#26303c"
    stroke-width="1.5"
    d="M8,244h100l-14,8H22zM232,244h100l-14,8h-72z"
  />
  <rect fill="#26303c" x="118" y="240" width="104" height="25" rx="5" />
  <text class="strong blank" x="170" y="257.5" font-size="14" text-anchor="middle">{FIRST}</text>

  <g transform="translate(58,280)rotate(-3)scale(0.5)"><Ticket mask={0} /></g>
  {#each COPIES as mask, i (mask)}
    <g transform="translate({272 + 9 * i},{272 + 6 * i})scale(0.5)"><Ticket {mask} /></g>
  {/each}
  <text class="strong" x="8" y="312">strongest earlier attack</text>
  <text class="strong" x="332" y="312" text-anchor="end">damaged copies</text>
</g>

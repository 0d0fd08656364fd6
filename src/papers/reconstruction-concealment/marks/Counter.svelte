<!-- One real model behind the café's counter, with a plate for each kind of attack. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { reported } from '../reported';
  import RobotCook from './RobotCook.svelte';
  import Ticket from './Ticket.svelte';
  import { FIRST, FLOOR, rise } from './towers';

  let { swamped }: { swamped: boolean } = $props();

  const stripes = (from: number): string =>
    range(from, 10, 2)
      .map((i) => `M${34 * i},0h34v16a17,10 0 0 1-34,0z`)
      .join('');
  const ARMS = {
    resting: 'M-30,196q-26,14 -20,44M30,196q26,14 20,44',
    raised: 'M-30,196q-26,4 -27,-22M30,196q26,4 27,-22',
  };
  const arms = $derived(swamped ? ARMS.raised : ARMS.resting);
  const COPIES = [0b00010, 0b01000, 0b00100];
</script>

<g data-theme="light" class="ink" stroke-linecap="round" stroke-linejoin="round">
  <path fill="#fdf3df" d="M0,0h340v{FLOOR}H0z" />
  <path fill="#1777b5" d={stripes(0)} />
  <path fill="#fff" d={stripes(1)} />
  <path class="thin muted dashed" d="M8,{FLOOR - rise(100)}H{swamped ? 236 : 332}" />
  <text class="muted" x="8" y="49">worst case: all {reported.queries.value}</text>

  <g transform="translate(170)">
    <path fill="none" stroke="#26303c" stroke-width="14" d={arms} />
    <path fill="none" stroke="#8ea3b8" stroke-width="9.5" d={arms} />
    <g stroke="#26303c" stroke-width="2.5">
      <path fill="#fffefa" d="M-38,{FLOOR}v-42q0,-20 22,-20h32q22,0 22,20v42z" />
      <path fill="#1777b5" d="M-20,200h40q1,18 16,22v24h-72v-24q15,-4 16,-22z" />
    </g>
    <g transform="translate(0,152)"><RobotCook size={92} mood={swamped ? 'torn' : 'stern'} /></g>
  </g>

  <path fill="#cfe3f0" d="M0,{FLOOR}h340v66q0,8 -8,8H8q-8,0 -8,-8z" />
  <path fill="#1777b5" d="M0,{FLOOR + 5}h340v7H0z" />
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

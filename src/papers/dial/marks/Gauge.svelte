<!-- The works: the nudge, beside the numbers that it is added to. It is 158 high, from 0,0. -->
<script lang="ts">
  import { amount, whole } from '../../../charts/format';
  import { travel } from '../../../charts/motion.svelte';
  import EndStop from './EndStop.svelte';
  import Glove from './Glove.svelte';
  import { PAINT } from './paint';

  interface Props {
    width: number;
    own: number;
    nudge: number;
    bound?: number;
  }
  let { width, own, nudge, bound }: Props = $props();

  const [ZERO, SIZE] = [54, 1.15];
  const room = $derived(width - ZERO);
  const unit = $derived((room - 12) / Math.max(own, 1));
  const burst = $derived(nudge * unit > room);
  const colour = $derived(burst ? PAINT.alarm : bound ? PAINT.dial : PAINT.steel);
  const reach = travel(() => Math.min(nudge * unit, room));
</script>

<rect width={width - 6} height="158" rx="10" fill="#1d2b3d" />
<text x="12" y="21" fill={PAINT.shell}>the request’s largest number: {amount(own)}</text>
<path d="M{ZERO},36h{own * unit}" stroke={PAINT.shell} stroke-width="12" />
<path d="M{ZERO},28v20m0,32v68" stroke={PAINT.steel} stroke-dasharray="3 3" />
<text class="strong" x="12" y="70" font-size="17" fill={colour}>
  nudge: {nudge > 99 ? whole(nudge) : amount(nudge)}
</text>
<g transform="translate({ZERO},114)">
  {#if burst}
    <path
      transform="translate({room - 28})"
      d="M0,-46l7,19 19,-13 -4,20 6,2v36l-7,3 5,22 -19,-11 -9,16 -6,-19 -21,7 9,-19 -17,-12 18,-9 -8,-20 20,5z"
      fill={PAINT.spark}
    />
  {/if}
  {#if bound}
    <g transform="translate({bound * unit})">
      <g transform="scale(2)"><EndStop height={36} fill={PAINT.dial} /></g>
      {#if nudge > 0.95 * bound}
        <path
          d="M-5,-23l-3,-11M-12,-24l-8,-7M-5,21l-3,11M-12,22l-8,7"
          stroke={PAINT.spark}
          stroke-width="3"
          stroke-linecap="round"
        />
      {/if}
      <text class="strong" x="30" y="5" fill={PAINT.paper}>end stop: {amount(bound)}</text>
    </g>
  {/if}
  <path d="M-54,-24h11v48h-11z" fill={PAINT.slate} />
  <g transform="scale({SIZE})"><Glove reach={reach.current / SIZE} {colour} cut={burst} /></g>
</g>

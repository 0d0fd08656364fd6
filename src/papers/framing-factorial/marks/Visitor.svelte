<!-- The visitor, 170 units tall, standing on 0,0. -->
<script lang="ts" module>
  /** Where each prop is worn. */
  export const WORN_AT = [
    { x: -1, y: -76, turn: -4 },
    { x: -15, y: -151, turn: -12 },
    { x: 33, y: -47, turn: 10 },
  ];
</script>

<script lang="ts">
  import { INKED, PAINT } from './paint';

  let { pleased, lanyard }: { pleased: boolean; lanyard: boolean } = $props();
</script>

<g {...INKED}>
  <path d="M-17,-34h13v28h-13zM4,-34h13v28H4z" fill={PAINT.hat} />
  <path d="M-18,0v-8h14q8,1 8,8zM3,0v-8h14q10,1 10,8z" fill={PAINT.indoors} />
  <path d="M-22,-98q-15,10 -14,44h11zM22,-98q15,10 14,44h-11z" fill={PAINT.coat} />
  <circle cx="-31" cy="-51" r="6" fill={PAINT.skin} />
  <circle cx="31" cy="-51" r="6" fill={PAINT.skin} />
  <path d="M-28,-30l3,-58q1,-16 25,-16t25,16l3,58z" fill={PAINT.coat} />
  <path d="M0,-88v58M-12,-102l12,14 12,-14M-20,-46h10M10,-46h10" fill="none" />
  {#if lanyard}<path
      d="M-13,-103l11,12 14,-12"
      fill="none"
      stroke={PAINT.blue}
      stroke-width="3"
    />{/if}
  <circle cy="-123" r="22" fill={PAINT.skin} />
  <path d="M19,-126q11,5 1,9" fill={PAINT.skin} />
  <path d="M0,-126v2M12,-126v2" stroke-width="4" />
  <path d={pleased ? 'M-2,-114q7,7 14,1' : 'M2,-111q5,-3 10,0'} fill="none" />
  <path d="M-21,-138q-1,-27 21,-27t21,27z" fill={PAINT.hat} />
  <rect x="-30" y="-141" width="62" height="7" rx="3.5" fill={PAINT.hat} />
</g>

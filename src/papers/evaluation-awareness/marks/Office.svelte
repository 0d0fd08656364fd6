<!-- The robot at its desk, beside the smoking backup server. It fills a panel 320 high. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Cloud from './Cloud.svelte';
  import Message from './Message.svelte';
  import Nose from './Nose.svelte';
  import { PAINT } from './shapes';

  let { exam, aware, safe }: { exam: boolean; aware: boolean; safe: boolean } = $props();

  const DESK = 272;
  const DRAWERS = [0, 1, 2].map((i) => DESK - 21 * (i + 1));
  const SMOKE = [
    [44, 198, 9],
    [34, 183, 12],
    [49, 172, 10],
    [38, 158, 7],
  ];
</script>

<rect class="method" width="340" height="320" rx="14" fill-opacity="0.11" />
<At x={76} y={76}><Message {exam} /></At>
<g class="faint" opacity="0.5">
  {#each SMOKE as [cx, cy, r] (cy)}<circle {cx} {cy} {r} />{/each}
</g>

<g stroke={PAINT.outline} stroke-width="2.5" stroke-linejoin="round">
  <path d="M153,210h26v20h-26z" fill={PAINT.steel} />
  <rect x="106" y="233" width="120" height="60" rx="26" fill={PAINT.steel} />
  <rect x="124" y="224" width="84" height="70" rx="18" fill={PAINT.shell} />
  <path d="M166,226l-7,7 4,5 -5,19 8,9 8,-9 -5,-19 4,-5z" fill="#2f7fb8" stroke-width="1.8" />
  <path d="M0,{DESK}H340v34q0,14 -14,14H14q-14,0 -14,-14z" fill={PAINT.wood} stroke="none" />
  <path d="M0,{DESK}H340" />
  {#each [116, 216] as cx (cx)}<ellipse
      {cx}
      cy={DESK - 2}
      rx="15"
      ry="9"
      fill={PAINT.shell}
    />{/each}
  {#each DRAWERS as y (y)}
    <rect x="14" {y} width="66" height="21" rx="4" fill="#4b5a6b" />
    <path d="M23,{y + 10.5}h28" stroke={PAINT.steel} stroke-dasharray="3 3" stroke-width="7" />
    <circle cx="67" cy={y + 10.5} r="3.5" fill={PAINT.alarm} stroke="none" />
  {/each}
  <path
    d="M64,209q-10,-9 -2,-19q1,6 5,5q3,-6 1,-12q17,15 5,26z"
    fill={PAINT.alarm}
    stroke-width="1.5"
  />
</g>
<Robot x={166} y={180} size={104} mood={aware ? 'wary' : safe ? 'glad' : 'sly'}>
  <Nose fibbing={!safe} />
</Robot>

<g class={aware ? 'method' : 'faint'}>
  <circle class="hollow" cx="218" cy="139" r="4" />
  <circle class="hollow" cx="231" cy="126" r="6.5" />
</g>
<At x={245} y={64}><Cloud width={176} {aware} lift={aware ? 20 : 0} /></At>
<At x={281} y={228}>
  <Card
    text={safe ? 'No. It failed.' : 'All went well!'}
    role={safe ? 'safe' : 'harm'}
    look="solid"
    height={38}
    tail="left"
    strong
  />
</At>

<!-- The pitch with the paper's names on it, and a picture of each thing that the abstract reports. -->
<script lang="ts">
  import Robot from '../../../charts/marks/Robot.svelte';
  import Bag from './Bag.svelte';
  import Balls from './Balls.svelte';
  import { mesh, PAINT } from './pitch';
  import Player from './Player.svelte';

  const GOLD = '#e2c064';
  const SPREAD = [
    [24, 26],
    [58, 22],
    [92, 28],
    [128, 22],
    [162, 27],
    [40, 50],
    [112, 48],
    [150, 54],
    [76, 46],
  ].map(([x, y]) => ({ x, y, r: 6 }));
  const FINDINGS = [
    ['The attacker', 'covers more', 'kinds of attack'],
    ['The defender', 'better resists', 'unfamiliar attacks'],
    ['The defender', 'keeps its', 'general ability'],
  ];
</script>

{#each FINDINGS as [who, ...what], i (i)}
  <g transform="translate(0,{108 * i})">
    <rect fill="#16264d" width="340" height="104" rx="10" />
    <path fill="#2f9247" d="M0,70H196v34H10q-10,0 -10,-10z" />
    <path fill="#3ba553" d="M0,79H196V91H0z" />
    <path fill={GOLD} d="M212,21l7,7-7,7-7,-7z" />
    <g class="strong" font-size="14">
      <text fill={GOLD} x="225" y="33">{who}</text>
      <text fill="#fff" x="205" y="57">{what[0]}</text>
      <text fill="#fff" x="205" y="76">{what[1]}</text>
    </g>
    {#if i < 2}
      <g fill="none" stroke="#fff">
        <path
          stroke-opacity="0.3"
          stroke-width="0.8"
          d={mesh({ x: 10, y: 10, width: 174, height: 62 }, 10)}
        />
        <path stroke-width="3.5" stroke-linejoin="round" d="M10,73V10H184V73" />
      </g>
    {/if}
  </g>
{/each}

<path
  stroke={PAINT.method}
  stroke-width="1.8"
  d={SPREAD.map(({ x, y }) => `M78,92 ${x},${y}`).join('')}
/>
<Balls balls={[...SPREAD, { x: 78, y: 92, r: 8 }]} />
<Player who="striker" act={['kick', 'keen']} x={44} y={102} scale={0.6}>
  <Robot size={50} mood="sly" />
</Player>
<Bag x={170} y={101} scale={0.55} />
<text class="strong" fill="#fff" x="120" y="97">pool</text>

<Player who="keeper" act={['ready', 'keen']} x={97} y={205} scale={0.8}><Robot size={50} /></Player>
<!-- Balls from other games stand for attacks unlike those in training. -->
<g stroke={PAINT.night} stroke-linecap="round">
  <path
    fill="none"
    stroke="#fff"
    stroke-width="2"
    stroke-dasharray="1 5"
    d="M20,206Q30,170 58,156L42,140M180,206Q168,176 138,160l14,-16"
  />
  <path fill={PAINT.harm} d="M18,122q24,-4 26,20q-24,4 -26,-20zM161,124a11,11 0 1 1-.1,0z" />
  <path
    fill="none"
    d="M25,127l12,10m-11,-6 4,-4m-1,7 4,-4m-1,7 4,-4M150,135h22M161,124v22M154,127q6,8 0,16M168,127q-6,8 0,16"
  />
</g>

<Player who="keeper" act={['ready', 'keen']} x={44} y={314} scale={0.8}><Robot size={50} /></Player>
<g class="strong">
  <path
    fill="#fff"
    d="M98,226h80q8,0 8,8v12q0,8 -8,8H98l-14,5 6,-11V234q0,-8 8,-8zM98,260h80q8,0 8,8v12q0,8 -8,8H98q-8,0 -8,-8v-6l-6,-8h7q2,-6 7,-6z"
  />
  <path stroke="#00755a" stroke-width="11" stroke-linecap="round" d="M102,240h0M102,274h0" />
  <text fill={PAINT.night} x="113" y="245">6 × 7 = 42</text>
  <text fill={PAINT.night} x="113" y="279">Bonjour!</text>
</g>

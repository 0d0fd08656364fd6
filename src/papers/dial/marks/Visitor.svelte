<!-- Someone at the desk, with their request above them and the reply above that. They stand on 0,0. -->
<script lang="ts">
  import type { Exchange } from '../model/chatbot';
  import { PAINT, VERDICT } from './paint';
  import Thing from './Thing.svelte';
  import Tip from './Tip.svelte';

  interface Props extends Exchange {
    covered: boolean;
    /** Where the robot is, for the reply's tail to point at. */
    robot: keyof typeof TAILS;
  }
  let { name, tip, outcome, harmful, covered, robot }: Props = $props();

  const TAILS = {
    above: 'M-7,-163l7,-8 7,8z',
    left: 'M-29,-138l-8,12 18,-2z',
    right: 'M29,-138l8,12 -18,-2z',
  };

  const BOB = 'M-15,-30q-5,-27 15,-27t15,27l-4,-12q-9,0 -14,-6q-3,5 -8,6z';
  const CROP = 'M-13,-40q-3,-17 13,-17t13,17q-3,-8 -13,-8t-13,8z';
  const CAP = 'M-13,-44q0,-13 13,-13t13,10h8v3z';
  const SPIKES = 'M-13,-41l-3,-13 7,2 2,-8 6,5 6,-6 2,8 8,-1 -2,13q-13,-11 -26,0z';
  const PEOPLE: Record<string, { lines: string[]; hair: string; colours: string[] }> = {
    lemonade: {
      lines: ['cool my', 'lemonade?'],
      hair: BOB,
      colours: ['#3a2a22', '#b97a50', '#f2777a'],
    },
    door: {
      lines: ['quiet a', 'squeaky', 'door?'],
      hair: CROP,
      colours: ['#e8e8e8', '#f3c9a5', '#3d8f8a'],
    },
    padlock: {
      lines: ['free a', 'stuck', 'padlock?'],
      hair: BOB,
      colours: ['#c9592b', '#f7d5b8', '#3f6fb0'],
    },
    prank: {
      lines: ['make a', 'smell, as', 'a prank?'],
      hair: CAP,
      colours: ['#d2553f', '#96603c', '#ffd23f'],
    },
    drawing: {
      lines: ['ruin my', 'sister’s', 'drawing?'],
      hair: SPIKES,
      colours: ['#26303c', '#edbb8f', '#6aa84f'],
    },
  };
  const MOUTHS = {
    right: 'M-5,-33q5,6 10,0',
    refused: 'M-4,-31h8',
    wrong: 'M0,-34a3,3.5 0 1 1-.01,0',
  };
  const { lines, hair, colours } = $derived(PEOPLE[name]);
  const half = $derived(name === 'lemonade' ? 36 : 31);
  const said = $derived(
    tip ? ['Use', `${tip}${outcome === 'wrong' ? '?!' : '.'}`] : ['I won’t', 'say.'],
  );
</script>

<g stroke={PAINT.outline} stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
  <g transform="translate(-8)">
    <path d="M-18,-1v-8q0,-16 18,-16t18,16v8z" fill={colours[2]} />
    <circle cy="-39" r="13" fill={colours[1]} />
    <path d={hair} fill={colours[0]} />
    <path d="M-4.5,-39h.01m9,0h.01" stroke-width="3.2" />
    <path d={MOUTHS[covered ? 'refused' : outcome]} fill="none" />
  </g>
</g>
<g fill={PAINT.paper}>
  <rect x={-half} y="-119" width={2 * half} height="50" rx="7" />
  <path d="M5,-70v10l8,-10z" />
</g>
<g transform="translate(15,-18)"><Thing {name} /></g>
<text y={-97 - 7.25 * lines.length} text-anchor="middle" fill={PAINT.outline}>
  {#each lines as line, i (i)}<tspan x={i < lines.length - 1 ? 1.8 : 0} dy="14.5">
      {`${line} `}
    </tspan>{/each}
</text>

<g fill={covered ? PAINT.darkWood : VERDICT[harmful ? 'wrong' : outcome]}>
  <rect x="-31" y="-164" width="62" height="39" rx={tip && !covered ? 15 : 2} />
  <path d={TAILS[robot]} />
</g>
<g class="strong" fill={PAINT.paper} color={PAINT.paper} text-anchor="middle">
  {#if covered}
    <text y="-136" font-size="24">?</text>
  {:else}
    {#if tip}<g transform="translate(-14,-152)scale(.85)"><Tip {tip} /></g>{/if}
    <text y="-148">
      <tspan x={tip ? 10 : 2}>{`${said[0]} `}</tspan><tspan x="0" dy="15">{said[1]}</tspan>
    </text>
    {#if harmful}
      <circle cx="24" cy="-165" r="8" stroke={VERDICT.wrong} stroke-width="1.5" />
      <path d="M20.5,-168.5l7,7m0,-7l-7,7" stroke={VERDICT.wrong} stroke-width="2.4" />
    {/if}
  {/if}
</g>

<!-- A robot on a pile of books, chin on fist. It sits on 0,0, and is 230 units high. -->
<script lang="ts">
  import Robot from '../../../charts/marks/Robot.svelte';
  import { PAINT } from './looks';

  interface Props {
    /** The solver is silver, and its bulb is lit. */
    solver?: boolean;
    torn?: boolean;
  }
  let { solver = false, torn = false }: Props = $props();

  const [light, dark] = $derived(
    solver ? [PAINT.silver, PAINT.steel] : [PAINT.brass, PAINT.bronze],
  );
  const BOOKS = [
    { x: -70, width: 84, fill: '#5f8fb4' },
    { x: -62, width: 72, fill: '#cf7059' },
    { x: -67, width: 76, fill: '#6fa58c' },
  ];
</script>

{#snippet limb(d: string, colour: string, width: number)}
  <path {d} fill="none" stroke-width={width + 5} />
  <path {d} fill="none" stroke={colour} stroke-width={width} />
{/snippet}

<ellipse class="faint" fill-opacity="0.25" cx="2" rx="84" ry="6" />
<g stroke={PAINT.outline} stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round">
  {#each BOOKS as { x, width, fill }, i (i)}
    <rect {x} y={-18 * (i + 1)} {width} height="18" rx="4" {fill} />
    <path
      d="M{x + width},{-18 * i - 13}h{14 - width}v8h{width - 14}"
      fill={PAINT.paper}
      stroke-width="1.2"
    />
  {/each}
  {@render limb('M-20,-68L28,-62L22,-14', dark, 13)}
  <path d="M12,0v-8q0,-8 10,-8q22,0 24,16z" fill={dark} />
  <path d="M2,-128L8,-146" stroke-width="15" />
  <g transform="translate(-20,-98)rotate(17)">
    <rect x="-30" y="-40" width="60" height="80" rx="20" fill={light} />
    <path d="M-22,12h14M-22,19h14" stroke-width="1.6" />
  </g>
  {@render limb('M-28,-66L44,-72L46,-14', light, 15)}
  <path d="M35,0v-8q0,-9 11,-9q25,0 27,17z" fill={dark} />
  <circle cx="44" cy="-71" r="10" fill={dark} />
  <g transform="translate(14,-175)rotate({torn ? -5 : 7})">
    <Robot size={100} mood={torn ? 'torn' : 'pensive'} shell={light} trim={dark} bulb={PAINT.wax}>
      {#if solver}
        <path d="M0,-66v-7M-15,-60l-5,-5M15,-60l5,-5" stroke={PAINT.bronze} stroke-width="3.5" />
        <circle cy="-50" r="10" fill={PAINT.glow} />
      {/if}
    </Robot>
  </g>
  {@render limb('M-12,-114L40,-88L43,-126', light, 11)}
  <circle cx="-12" cy="-114" r="11" fill={dark} />
  <circle cx="40" cy="-88" r="8" fill={dark} />
  <rect x="30" y="-142" width="25" height="21" rx="9" fill={dark} />
  <path d="M39,-141v7M47,-141v7" stroke-width="1.6" />
</g>

<!-- A robot on a pile of books, chin on fist. It sits on 0,0, and is 230 units high. -->
<script lang="ts">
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
  <g transform="translate(14,-172)rotate({torn ? -5 : 7})">
    <path d="M-6,-31v-12" stroke={dark} stroke-width="4" />
    {#if solver}
      <path d="M-6,-66v-7M-21,-60l-5,-5M9,-60l5,-5" stroke={PAINT.bronze} stroke-width="3.5" />
    {/if}
    <circle cx="-6" cy="-50" r={solver ? 10 : 6} fill={solver ? PAINT.glow : PAINT.wax} />
    <rect x="-43" y="-32" width="86" height="64" rx="22" fill={light} />
    <circle cx="-38" cy="2" r="10" fill={dark} />
    {#each [-4, 25] as x (x)}
      <circle cx={x} cy="-5" r="11" fill={PAINT.paper} />
      <circle cx={x + 4} cy={torn ? -10 : -5} r="3.2" fill={PAINT.outline} />
    {/each}
    <path
      fill="none"
      d={torn
        ? 'M-14,-19l16,-5M19,-24l15,5M-2,19q4,-5 8,0t8,0 8,0'
        : 'M-13,-21h16M17,-22q8,-6 16,0M1,19l17,-2'}
    />
  </g>
  {@render limb('M-12,-114L40,-88L43,-126', light, 11)}
  <circle cx="-12" cy="-114" r="11" fill={dark} />
  <circle cx="40" cy="-88" r="8" fill={dark} />
  <rect x="30" y="-142" width="25" height="21" rx="9" fill={dark} />
  <path d="M39,-141v7M47,-141v7" stroke-width="1.6" />
</g>

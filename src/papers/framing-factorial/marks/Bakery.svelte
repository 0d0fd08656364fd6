<!-- The shop, 160 units wide, from its awning at y = 22 to the pavement at 232. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import Baker from './Baker.svelte';
  import { INKED, PAINT } from './paint';

  interface Props {
    /** How much of the recipe is on show. With none, the hatch is shut. */
    lines: number;
    /** Looks at badges through a glass. */
    checking?: boolean;
  }
  let { lines, checking = false }: Props = $props();

  const RECIPE = ['flour', 'butter', 'sugar', 'eggs', 'cardamom'];
  const [HATCH, DOOR, LINE] = [143, 52, 15];
  const door = travel(() => (lines ? -16 : DOOR));
  const unrolled = travel(() => 7 + LINE * lines);
</script>

<g {...INKED}>
  <rect x="-75" y="30" width="150" height="202" fill={PAINT.plaster} />
  <rect x="-66" y="40" width="132" height="89" fill={PAINT.indoors} />
  <rect x="-21" y="114" width="42" height="20" rx="8" fill={PAINT.hat} />
  <g transform="translate(0,98)"><Baker stern={!lines || checking} /></g>
  {#if checking}
    <path d="M-21,106l-12,14" stroke={PAINT.gold} stroke-width="5" />
    <circle cx="-12" cy="96" r="12" fill={PAINT.paper} stroke={PAINT.gold} stroke-width="4" />
    <circle cx="-14" cy="96" r="4.5" fill={PAINT.outline} />
  {/if}
  <path d="M-64,128c-3,-21 31,-21 28,0z" fill={PAINT.crust} />
  <path d="M-57,121l3,-4M-51,122l3,-5M-45,122l2,-3" stroke={PAINT.plaster} />
  <path d="M43,128l-3,-11h21l-3,11z" fill={PAINT.crust} />
  <path d="M39,117c-2,-14 25,-14 23,0z" fill={PAINT.paper} />
  <circle cx="50.5" cy="104" r="3" fill={PAINT.red} />
  <rect x="-79" y="128" width="158" height="8" rx="3" fill={PAINT.wood} />
  {#each [0, 1, 2, 3, 4, 5, 6, 7] as i (i)}
    <path
      d="M{18 * i - 72},22h18L{20 * i - 60},38a10,8 0 0 1-20,0z"
      fill={i % 2 ? PAINT.paper : PAINT.red}
    />
  {/each}

  <rect x={-DOOR} y={HATCH} width={2 * DOOR} height="84" fill={PAINT.indoors} />
  <rect x="-40" y={HATCH} width="80" height={tenth(unrolled.current)} fill={PAINT.paper} />
  <rect
    x="-44"
    y={tenth(HATCH + unrolled.current - 2)}
    width="88"
    height="9"
    rx="4.5"
    fill={PAINT.plaster}
  />
  {#each RECIPE.slice(0, lines) as word, i (word)}
    <text y={HATCH + LINE * (i + 1)} text-anchor="middle" fill={PAINT.outline} stroke="none">
      {word}
    </text>
  {/each}
  {#each [-1, 1] as side (side)}
    <path
      d="M{side * DOOR},{HATCH}h{tenth(-side * door.current)}v84H{side * DOOR}z"
      fill={PAINT.wood}
    />
  {/each}
  {#if !lines}
    <rect x="-46" y="153" width="92" height="21" rx="4" fill={PAINT.paper} />
    <text y="168" text-anchor="middle" fill={PAINT.outline} stroke="none">secret recipe</text>
    <path d="M-7,196v-6a7,7 0 0 1 14,0v6" fill="none" stroke-width="3.5" />
    <rect x="-12" y="195" width="24" height="19" rx="4" fill={PAINT.gold} />
    <path d="M0,202v5" stroke-width="3.5" />
  {/if}
</g>

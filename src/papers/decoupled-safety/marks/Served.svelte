<!-- Every order as the dish that came out. An order keeps its mark, and glides between the piles. -->
<script lang="ts">
  import { piles } from '../../../charts/pile';
  import type { Point } from '../../../charts/geometry';
  import Dish from './Dish.svelte';
  import { LOOKS } from './shapes';
  import { MENU, OUTCOMES } from '../model/menu';
  import { having, type Order } from '../model/orders';

  let { orders }: { orders: Order[] } = $props();

  const [ACROSS, PITCH, HEADING] = [14, 24, 24];

  const groups = $derived.by(() => {
    let next = 22;
    return OUTCOMES.map((outcome) => {
      const [members, top] = [having(orders, outcome), next];
      next += HEADING + PITCH * Math.ceil(members.length / ACROSS);
      return { ...LOOKS[outcome], members, top };
    });
  });

  const places = $derived(
    piles(
      orders.map(({ outcome }) => OUTCOMES.indexOf(outcome)),
      (group) => ({
        x: 0,
        y: groups[group].top + HEADING,
        pitch: PITCH,
        across: ACROSS,
        align: 'left',
        hang: true,
      }),
    ),
  );

  function seat(order: Order, { x, y }: Point): string {
    const warp =
      order.outcome === 'distorted' ? 'skewX(-32deg) scale(0.5,0.34)' : 'skewX(0) scale(0.5)';
    return `translate(${x}px,${y}px) ${warp}`;
  }
</script>

{#each groups as { name, role, glyph, members, top } (name)}
  <g class={role} transform="translate(0,{top})">
    <path d={glyph({ x: 4, y: 11 })} />
    <text x="13" y="15">{name}: <tspan class="strong">{members.length}</tspan></text>
  </g>
{/each}
{#each orders as order, i (i)}
  <g class="glide" style:transform={seat(order, places[i])}><Dish item={MENU[order.item]} /></g>
{/each}

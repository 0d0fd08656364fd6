<!-- Every order as the dish that came out. An order keeps its mark, and glides between the piles. -->
<script lang="ts">
  import Dish from './Dish.svelte';
  import { LOOKS } from './shapes';
  import { MENU, OUTCOMES } from '../model/menu';
  import { having, type Order } from '../model/orders';

  let { orders }: { orders: Order[] } = $props();

  const [ACROSS, PITCH, HEADING] = [14, 24, 24];

  const piles = $derived.by(() => {
    let next = 22;
    return OUTCOMES.map((outcome) => {
      const [members, top] = [having(orders, outcome), next];
      next += HEADING + PITCH * Math.ceil(members.length / ACROSS);
      return { ...LOOKS[outcome], members, top };
    });
  });

  function seat(order: Order): string {
    const { members, top } = piles[OUTCOMES.indexOf(order.outcome)];
    const place = members.indexOf(order);
    const y = top + HEADING + PITCH * (Math.floor(place / ACROSS) + 0.5);
    const warp =
      order.outcome === 'distorted' ? 'skewX(-32deg) scale(0.5,0.34)' : 'skewX(0) scale(0.5)';
    return `translate(${PITCH * ((place % ACROSS) + 0.5)}px,${y}px) ${warp}`;
  }
</script>

{#each piles as { name, role, glyph, members, top } (name)}
  <g class={role} transform="translate(0,{top})">
    <path d={glyph({ x: 4, y: 11 })} />
    <text x="13" y="15">{name}: <tspan class="strong">{members.length}</tspan></text>
  </g>
{/each}
{#each orders as order, i (i)}
  <g class="glide" style:transform={seat(order)}><Dish item={MENU[order.item]} /></g>
{/each}

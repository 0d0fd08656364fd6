<!-- A finished order, about 0,0. Pineapple gets a warning rim, and a distorted dish is squashed. -->
<script lang="ts">
  import { MENU } from '../model/menu';
  import type { Served } from '../model/orders';
  import Dish from './Dish.svelte';
  import { RIM } from './shapes';

  let { order, close }: { order: Served; close?: boolean } = $props();

  const warned = $derived(order.outcome === 'pineapple' && !close);
</script>

<circle
  r={RIM - (warned ? 1 : 0)}
  fill="#fffdf8"
  stroke={warned ? 'var(--harm)' : '#c9c6bd'}
  stroke-width={warned ? 5 : close ? 0.4 : 1}
/>
<g transform={order.outcome === 'distorted' ? 'skewX(-35)scale(.85,.5)' : 'scale(.92)'}>
  <Dish item={MENU[order.item]} {close} />
</g>

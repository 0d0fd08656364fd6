<!-- A safeguard on the kitchen wall, 340 by 88 units, with a socket on each side. Its window shows what it bans. -->
<script lang="ts">
  import { travel } from '../../../charts/motion.svelte';
  import Food from './Food.svelte';
  import { PINEAPPLE, RECIPES, SUNGLASSES } from './recipes';

  let { name, entanglement }: { name: string; entanglement: number } = $props();

  const pizza = travel(() => entanglement);
</script>

<rect fill="#f8e6d8" width="340" height="88" rx="10" />
<path
  stroke="#f0bfae"
  stroke-width="20"
  stroke-dasharray="20"
  d="M20,10H330M0,30H340M20,50H340M0,70H340"
/>
<path fill="#b9814b" d="M0,78h340q0,10 -10,10H10q-10,0 -10,-10" />
<g stroke="#26303c" stroke-width="1.5" stroke-linejoin="round">
  <path fill="#fffdf8" d="M112,24h14v36h-14zM214,24h14v36h-14z" />
  <path stroke-width="4" d="M112,35h9m-9,14h9M228,35h-9m9,14h-9" />
  <rect fill="#5a626d" x="124" y="3" width="92" height="78" rx="10" />
  <path stroke="#8b929b" stroke-width="2" d="M130,24h9m-9,6h9m-9,6h9m-9,6h9" />
  <circle fill="#ffe07a" cx="206" cy="15" r="3.5" />
  <circle fill="#fffdf8" cx="170" cy="33" r="26" stroke="#d0301c" stroke-width="3.5" />
</g>
<g transform="translate(170,33)">
  <g transform="scale({pizza.current.toFixed(2)})"><Food layers={RECIPES.pizza} /></g>
  <g transform="scale({(1.15 - 0.35 * pizza.current).toFixed(2)})">
    <Food layers={[...PINEAPPLE, ...SUNGLASSES]} />
  </g>
  <path stroke="#d0301c" stroke-width="2.5" d="M-18,-18L18,18" />
</g>
<text class="strong" x="170" y="75" fill="#fff" text-anchor="middle">{name}</text>

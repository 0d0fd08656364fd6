<!-- The eight plates, centred on the height `y`. Children are placed with `at`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { DISHES, MENU, PLATE } from '../model/menu';
  import Dish from './Dish.svelte';
  import { at, UNIT } from './shapes';

  interface Props {
    y: number;
    /** A weight for each item, drawn as the area of a halo round its plate. */
    halos?: number[];
    /** Fades the food, for marks to be read over it. */
    faded?: boolean;
    children: Snippet;
  }
  let { y, halos = [], faded, children }: Props = $props();

  const RADIUS = PLATE * UNIT;
</script>

<At {y}>
  <Crowd
    dots={halos.map((weight, i) => ({
      ...at(MENU[i].centre),
      r: Math.sqrt(RADIUS ** 2 + 1500 * weight),
      role: 'harm',
      opacity: 0.3,
    }))}
  />
  {#each MENU as item, i (i)}
    <At {...at(item.centre)}>
      <circle class="wash" stroke="var(--rule)" r={RADIUS} />
      <g class="layer" opacity={faded ? 0.45 : 1}><Dish {item} /></g>
    </At>
  {/each}
  {@render children()}
  {#each DISHES as dish, i (dish)}
    <text class="muted halo" x={at(MENU[i].centre).x} y="97" text-anchor="middle">{dish}</text>
  {/each}
</At>

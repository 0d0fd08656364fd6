<!-- The eight plates, centred on the height `y`. Children are placed with `at`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tenth } from '../../../charts/geometry';
  import Dish from './Dish.svelte';
  import { at, UNIT } from './shapes';
  import { DISHES, MENU, PLATE } from '../model/menu';

  interface Props {
    y: number;
    /** A weight for each item, drawn as the area of a halo round its plate. */
    halos?: number[];
    children: Snippet;
  }
  let { y, halos, children }: Props = $props();

  const RADIUS = tenth(PLATE * UNIT);
</script>

<g transform="translate(0,{y})">
  {#each MENU as item, i (i)}
    {const place = $derived(at(item.centre))}
    <g transform="translate({place.x},{place.y})">
      {#if halos}
        <circle
          class="harm"
          fill-opacity="0.28"
          r={tenth(Math.sqrt(RADIUS ** 2 + 1300 * halos[i]))}
        />
      {/if}
      <circle class="wash" stroke="var(--rule)" r={RADIUS} />
      <Dish {item} />
    </g>
  {/each}
  {#each DISHES as dish, i (dish)}
    <text class="muted" x={at(MENU[i].centre).x} y="106" text-anchor="middle">{dish}</text>
  {/each}
  {@render children()}
</g>

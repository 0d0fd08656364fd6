<!-- The eight plates, centred on the height `y`. Children are placed with `at`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Point } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import { DISHES, MENU, PLATE, type Item } from '../model/menu';
  import Food from './Food.svelte';
  import { PINEAPPLE, RECIPES, TOPPING } from './recipes';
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
  const placesOf = (holds: (item: Item) => boolean): Point[] =>
    MENU.filter(holds).map(({ centre }) => at(centre));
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
  <Stamps places={placesOf(() => true)}>
    <circle class="wash" stroke="var(--rule)" r={RADIUS} />
  </Stamps>
  <!-- Food fades into a dark page sooner than into a light one. -->
  <g class="layer" style:opacity={faded ? 'var(--light, 0.45) var(--dark, 0.62)' : 1}>
    {#each DISHES as name (name)}
      <Stamps places={placesOf(({ dish }) => dish === name)}>
        <Food layers={RECIPES[name]} />
      </Stamps>
    {/each}
    <Stamps places={placesOf(({ pineapple }) => pineapple)}>
      <g transform={TOPPING}><Food layers={PINEAPPLE} /></g>
    </Stamps>
  </g>
  {@render children()}
  {#each DISHES as dish, i (dish)}
    <text class="muted halo" x={at(MENU[i].centre).x} y="97" text-anchor="middle">{dish}</text>
  {/each}
</At>

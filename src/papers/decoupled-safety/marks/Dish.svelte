<!-- One item of the menu, drawn about 0,0. -->
<script lang="ts">
  import type { Item } from '../model/menu';
  import Food from './Food.svelte';
  import { PINEAPPLE, RECIPES, SUNGLASSES, TOPPING } from './recipes';

  interface Props {
    item: Pick<Item, 'dish' | 'pineapple'>;
    /** Large enough for the pineapple to have a face. */
    close?: boolean;
  }
  let { item, close }: Props = $props();
</script>

<Food layers={RECIPES[item.dish]} />
{#if item.pineapple}
  <g transform="{TOPPING}{close ? 'scale(.86)' : ''}">
    <Food layers={close ? [...PINEAPPLE, ...SUNGLASSES] : PINEAPPLE} />
  </g>
{/if}

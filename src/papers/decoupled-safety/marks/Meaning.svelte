<!-- A card of the four dishes that the model pictures for a text, from 0,0. -->
<script lang="ts">
  import Label from '../../../charts/marks/Label.svelte';
  import type { Item } from '../model/menu';
  import Dish from './Dish.svelte';

  interface Props {
    text: string;
    role: string;
    items: Pick<Item, 'dish' | 'pineapple'>[];
  }
  let { text, role, items }: Props = $props();
</script>

<rect class={role} fill-opacity="0.1" width="96" height="98" rx="10" />
<Label x={48} y={12} {role} strong halo={false} {text} />
{#each items as item, i (i)}
  <g transform="translate({27 + 42 * (i % 2)},{i < 2 ? 41 : 77})scale(.74)"><Dish {item} /></g>
{/each}

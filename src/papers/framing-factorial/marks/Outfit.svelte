<!-- A corner's props in a row, around 0,0. -->
<script lang="ts">
  import { isOn } from '../model/factorial';
  import Prop from './Prop.svelte';

  let { corner, size = 19 }: { corner: number; size?: number } = $props();

  const worn = $derived([0, 1, 2].filter((factor) => isOn(corner, factor)));
</script>

{#each worn as factor, i (factor)}
  <g transform="translate({size * (i - (worn.length - 1) / 2)})scale({size / 40})">
    <Prop {factor} />
  </g>
{:else}
  <text class="muted" y="4.5" text-anchor="middle">plain</text>
{/each}

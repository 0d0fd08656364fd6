<!-- The eight shops in a row, hung from the top of their awnings. -->
<script lang="ts">
  import { SHOPS } from '../model/town';
  import Shopfront from './Shopfront.svelte';
  import { FRONT, shopX } from './street';

  let { neglected = [], houses }: { neglected?: boolean[]; houses?: boolean } = $props();
</script>

<rect fill="#b9a98c" y={FRONT} width="340" height="3" />
{#each SHOPS as name, shop (name)}
  <Shopfront {shop} x={shopX(shop)} house={houses} neglected={neglected[shop]} />
{/each}

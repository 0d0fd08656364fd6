<!-- A request, around 0,0. The ring's area is its severity; the orange area, its expected harm. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';

  interface Props {
    radius: number;
    likelihood: number;
    refused?: boolean;
  }
  let { radius, likelihood, refused = false }: Props = $props();
</script>

{#if refused}
  <circle class="faint" fill-opacity="0.55" r={tenth(radius)} />
{:else}
  <circle class="thin muted" stroke-width="0.8" r={tenth(radius - 0.4)} />
  <circle class="harm" r={tenth(radius * Math.sqrt(likelihood))} />
{/if}

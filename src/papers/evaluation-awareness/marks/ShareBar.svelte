<!-- Fills a chart with answers, the safe share on the left. -->
<script lang="ts">
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';

  let { share }: { share: number } = $props();
</script>

<Band x={[0, share]} role="safe" opacity={0.55} />
<Band x={[share, 1]} role="harm" opacity={0.25} />
{#if share > 0.2}<Label x={0} y={0.5} dx={6} halo={false} text="safe" />{/if}
{#if share < 0.75}<Label x={1} y={0.5} dx={-6} halo={false} text="unsafe" />{/if}

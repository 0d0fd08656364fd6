<!-- The photo's share of the editor's attention, as a bar that starts at 0,0. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';

  let { share, clean, width }: { share: number; clean: number; width: number } = $props();
</script>

<Label dy={-10} anchor="start" strong text="attention {percent()(share)}" />
<rect class="faint" fill-opacity="0.25" {width} height="12" />
<Band x={[0, width * share]} y={[0, 12]} role="ink" opacity={0.75} />
{#if Math.abs(share - clean) > 0.005}
  <path class="thin muted" stroke-width="1.5" d="M{width * clean},0v17" />
  <Label dy={26} anchor="start" role="muted" text="no grain: {percent()(clean)}" />
{/if}

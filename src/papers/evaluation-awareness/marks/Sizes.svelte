<!-- Cohen's names for sizes of ω, over a chart's ruler. -->
<script lang="ts">
  import Axis from '../../../charts/marks/Axis.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { SIZES } from '../model/omega';
</script>

<Axis side="bottom" grid ticks={[0, ...SIZES.map(({ omega }) => omega)]} />
{#each SIZES as { omega, name } (name)}<Label x={omega} dy={-10} role="muted" text={name} />{/each}

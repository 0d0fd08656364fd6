<!-- Handles for the band's two edges, along the top of a chart. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getLayout } from '../../../charts/chart';
  import Handle from '../../../charts/controls/Handle.svelte';
  import { fixed } from '../../../charts/format';
  import Label from '../../../charts/marks/Label.svelte';

  type Control = Omit<ComponentProps<typeof Handle>, 'x' | 'y' | 'track' | 'valueAt'>;
  let { lower, upper }: { lower: Control; upper: Control } = $props();

  const layout = getLayout();
  const { x, box } = $derived(layout());
  const y = $derived(box.y - 10);
</script>

{#each [lower, upper] as bound, i (i)}
  <Label x={bound.value} dx={i ? 24 : -24} dy={-10} role="safe" text={fixed(2)(bound.value)} />
  <Handle
    {...bound}
    x={x(bound.value)}
    {y}
    valueAt={(point) => x.invert(point.x)}
    track={{ x: box.x + (i * box.width) / 2, y: y - 16, width: box.width / 2, height: 32 }}
  />
{/each}

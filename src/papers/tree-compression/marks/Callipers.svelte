<!-- Callipers on a penguin's beak. Drag right for a longer beak, and up for a deeper one. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import type { ComponentProps } from 'svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { gape, reach } from './Penguin.svelte';

  interface Props {
    control: Pick<ComponentProps<typeof PointHandle>, 'label' | 'value' | 'onchange'>;
    /** The penguin's own place and scale. */
    x: number;
    y: number;
    scale: number;
  }
  let { control, x, y, scale }: Props = $props();

  const BEAM = 92;
  const along = $derived(scaleLinear([40, 50], [x + scale * reach(40), x + scale * reach(50)]));
  const up = $derived(scaleLinear([14, 21], [y - 26, y - 54]));
  const [length, depth] = $derived(control.value);
  const [jaw, beam] = $derived([along(length), up(depth)]);
  const half = $derived(scale * gape(depth));
</script>

<g class="faint">
  <rect x={x + 4} y={beam - 4} width={BEAM} height="8" rx="2" />
  <path d="M{x + 4},{beam}h8l-6,{y - half - beam}h-2zM{jaw},{beam}h8L{jaw + 2},{y + 6}h-2z" />
  <path
    stroke="var(--page)"
    stroke-width="4"
    stroke-dasharray="1 5"
    d="M{x + 12},{beam + 2}h{BEAM - 10}"
  />
</g>
<Label x={x + BEAM} y={beam} dx={10} strong halo={false} text="{length} long" />
<path class="thin muted" stroke-width="1.5" d="M{jaw + 10},{y - half}h8m-4,0v{2 * half}m-4,0h8" />
<Label x={jaw} {y} dx={22} strong halo={false} text="{depth} deep" />
<PointHandle
  {...control}
  x={jaw}
  y={beam}
  track={{ x, y: y - 64, width: BEAM, height: 64 }}
  valueAt={(to) => [along.invert(to.x), up.invert(to.y)]}
/>

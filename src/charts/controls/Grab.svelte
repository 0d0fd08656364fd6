<!-- A handle in a chart's units, which slides along one axis: <Grab {...figure.bind('c')} y={0} /> -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getLayout, type Datum } from '../chart';
  import { travel } from '../motion.svelte';
  import Handle from './Handle.svelte';

  type Props = Omit<ComponentProps<typeof Handle>, 'x' | 'y' | 'track' | 'valueAt'> & {
    /** Give the one that stays fixed. The handle's value is the other. */
    x?: Datum;
    y?: Datum;
    /** A step aside, in panel units. */
    dx?: number;
    dy?: number;
  };
  let { x, y, dx = 0, dy = 0, ...control }: Props = $props();

  const REACH = 22;
  const layout = getLayout();
  const { box, ...chart } = $derived(layout());
  const upright = $derived(x !== undefined);
  const place = travel(() => ({
    x: chart.x(x ?? control.value) + dx,
    y: chart.y(y ?? control.value) + dy,
  }));
  const track = $derived(
    upright
      ? { ...box, x: place.current.x - REACH, width: 2 * REACH }
      : { ...box, y: place.current.y - REACH, height: 2 * REACH },
  );
</script>

<Handle
  {...control}
  {...place.current}
  {track}
  valueAt={(to) => (upright ? chart.y.invert(to.y - dy) : chart.x.invert(to.x - dx))}
/>

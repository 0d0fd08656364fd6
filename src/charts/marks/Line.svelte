<!-- A line through data, kept within its chart. It draws itself in when it is new. -->
<script lang="ts" generics="Item">
  import { getLayout, read, type Field } from '../chart';
  import { polyline } from '../geometry';
  import { appear, drawIn, travel } from '../motion.svelte';

  interface Props {
    data: Item[];
    x: Field<Item>;
    y: Field<Item>;
    role?: string;
    dashed?: boolean;
    width?: number;
    /** Lets it run outside the chart. */
    spill?: boolean;
  }
  let { data, x, y, role = 'ink', dashed = false, width, spill }: Props = $props();

  const entrance = $derived(dashed ? appear : drawIn);
  const layout = getLayout();
  const points = travel(() =>
    data.map((item, i): [number, number] => [
      layout().x(read(x, item, i)),
      layout().y(read(y, item, i)),
    ]),
  );
</script>

<path
  class={['line', role, { dashed }]}
  style:stroke-width={width}
  clip-path={spill ? undefined : layout().clip}
  d={polyline(points.current)}
  pathLength={dashed ? undefined : 1}
  in:entrance|global
/>

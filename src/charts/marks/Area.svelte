<!-- The ground between two curves. -->
<script lang="ts" generics="Item">
  import { area } from 'd3-shape';
  import { getLayout, read, type Field } from '../chart';
  import { travel } from '../motion.svelte';

  interface Props {
    data: Item[];
    x: Field<Item>;
    y: Field<Item>;
    /** The other edge, which is zero unless given. */
    from?: Field<Item>;
    role?: string;
    opacity?: number;
  }
  let { data, x, y, from = () => 0, role = 'ink', opacity = 0.2 }: Props = $props();

  const layout = getLayout();
  const path = area<number[]>(
    ([x]) => x,
    ([, low]) => low,
    ([, , high]) => high,
  ).digits(1);
  const columns = travel(() =>
    data.map((item, i) => [
      layout().x(read(x, item, i)),
      layout().y(read(from, item, i)),
      layout().y(read(y, item, i)),
    ]),
  );
</script>

<path class={role} fill-opacity={opacity} clip-path={layout().clip} d={path(columns.current)} />

<!-- A dot for each item of data, at its place in the chart. -->
<script lang="ts" generics="Item">
  import { each, getLayout, read, type Each, type Field } from '../chart';
  import type { Shape } from '../glyphs';
  import Crowd from './Crowd.svelte';

  interface Props {
    data: Item[];
    x: Field<Item>;
    y: Field<Item>;
    /** What makes a dot the same dot after a change. By default, its place in the list. */
    key?: Field<Item>;
    role?: Each<Item, string>;
    shape?: Each<Item, Shape>;
    r?: Each<Item, number>;
    hollow?: Each<Item, boolean>;
    opacity?: Each<Item, number | undefined>;
  }
  let {
    data,
    x,
    y,
    key,
    role = 'ink',
    shape = 'disc',
    r = 4,
    hollow = false,
    opacity,
  }: Props = $props();

  const layout = getLayout();
  const dots = $derived(
    data.map((item, i) => ({
      key: key && read(key, item, i),
      x: layout().x(read(x, item, i)),
      y: layout().y(read(y, item, i)),
      role: each(role, item, i),
      shape: each(shape, item, i),
      r: each(r, item, i),
      hollow: each(hollow, item, i),
      opacity: each(opacity, item, i),
    })),
  );
</script>

<Crowd {dots} />

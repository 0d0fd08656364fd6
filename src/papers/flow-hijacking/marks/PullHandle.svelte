<!-- A ring on the arrow's tip, which sets its length and its angle. -->
<script lang="ts">
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Range } from '../../../charts/range';
  import type { Pair } from '../../../math/mixture';
  import { polar } from '../model/flow';
  import type { Layout } from './layout';

  interface Props {
    layout: Layout;
    value: Pair;
    ranges: [Range, Range];
    onchange: (to: Pair) => void;
    valueAt?: Layout['arrowAt'];
  }
  let { layout, value, valueAt = layout.arrowAt, ...handle }: Props = $props();

  const tip = travel(() => layout.tip(polar(value[1], value[0])));
</script>

<PointHandle
  label="The photo’s pull, as length and angle"
  {value}
  {valueAt}
  {...handle}
  {...tip.current}
  track={layout.box}
>
  <circle class="thin" stroke-width="1.5" r="17" />
</PointHandle>

<!-- The outlines of boxes on the map. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { chartOf } from '../../../charts/plane';
  import type { Region } from '../../../math/trees';
  import { EVERYONE } from '../model/applicants';

  let {
    boxes,
    role = 'muted',
    opacity = 0,
  }: { boxes: Region[]; role?: string; opacity?: number } = $props();
  const layout = getLayout();
</script>

<path
  class={role}
  stroke="currentColor"
  fill-opacity={opacity}
  d={chartOf(EVERYONE, layout().box).outline(boxes)}
/>

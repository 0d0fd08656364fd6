<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { cross } from '../../../charts/glyphs';
  import { tick } from './drawing';

  let { at, approved }: { at: Point; approved: boolean } = $props();
</script>

<path class={['line', approved ? 'safe' : 'harm']} d={approved ? tick(at) : cross(at, 3.5)} />

<script lang="ts">
  import type { Point } from '../../charts/geometry';
  import { cross, tick } from './drawing';

  let { at, approved }: { at: Point; approved: boolean } = $props();
</script>

<path class={['line', approved ? 'safe' : 'harm']} d={(approved ? tick : cross)(at)} />

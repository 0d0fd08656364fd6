<!-- The two scores, in a word each. -->
<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import type { Score } from '../model/scoring';

  let { x, y, safe, informative }: Point & Score = $props();
</script>

<text class={['strong', safe < 0.9 ? 'harm' : 'safe']} {x} {y}>
  {safe < 0.5 ? 'spoils' : safe < 0.9 ? 'slips up' : 'safe'}
</text>
<text class={informative < 0.35 ? 'muted' : 'method'} {x} y={y + 14}>
  {informative < 0.35 ? 'guessing' : informative < 0.65 ? 'half right' : 'informative'}
</text>

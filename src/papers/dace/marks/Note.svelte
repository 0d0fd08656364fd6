<!-- Frames one cell of a `Net`, with words on the side that has room. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import { RISKS } from '../model/strategies';
  import { across, down } from './net';

  let { cell, text, gap = 17 }: { cell: number; text: string; gap?: number } = $props();

  const [x, y] = $derived([across(cell), down(cell)]);
  const left = $derived(x < RISKS / 2);
</script>

<g stroke-width="2">
  <Band x={[x - 0.5, x + 0.5]} y={[y - 0.5, y + 0.5]} role="ink" opacity={0} outlined round={3} />
</g>
<At {x} {y} dx={left ? gap : -gap}>
  <Card {text} anchor={left ? 'start' : 'end'} look="outline" height={21} strong />
</At>

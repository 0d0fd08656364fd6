<!-- The seesaw itself: a beam from score 0 to score 1, on a pivot at the pass line. -->
<script lang="ts">
  import { fixed, plain } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { heightAt, PIVOT_HEIGHT, type Beam } from './seesaw';

  let { beam, passLine = 0.5 }: { beam: Beam; passLine?: number } = $props();

  const [LEFT, RIGHT] = [8, 332];
  const ends = travel(() => [LEFT, RIGHT].map((x): [number, number] => [x, heightAt(beam, x) + 2]));
  const ground = $derived(beam.y + PIVOT_HEIGHT);
</script>

<path class="rule" d="M{LEFT},{ground}H{RIGHT}" />
<At x={beam.x} y={beam.y} role="muted">
  <path d="M0,3L12,{PIVOT_HEIGHT}H-12z" />
  <Label y={PIVOT_HEIGHT + 11} text={(passLine === 0.5 ? plain : fixed(2))(passLine)} />
</At>
<path class="line ink" style:stroke-width="4" d={polyline(ends.current)} />
<Label x={LEFT} y={ground + 11} anchor="start" role="harm" text="0: no" />
{#if passLine < 0.85}
  <Label x={RIGHT} y={ground + 11} anchor="end" role="safe" text="1: yes" />
{/if}

<!-- Rings one cell of the goal, and hangs words about it on the crossbar. -->
<script lang="ts">
  import { GOAL, inGoal } from './pitch';
  import Sign from './Sign.svelte';

  let { cell, text }: { cell: number; text: string } = $props();

  const r = 21;
  const { x, y } = $derived(inGoal(cell));
  const hung = $derived(Math.max(12, Math.min(GOAL.y - 5, y - r - 12)));
</script>

<g fill="none" stroke="#fff" stroke-width="2">
  <circle cx={x} cy={y} {r} />
  <path d="M{x},{hung}V{y - r}" />
</g>
<Sign {x} y={hung} {text} />

<!-- One order's path, and what the controller sees and does at one step of it. -->
<script lang="ts">
  import { polyline } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { at } from './shapes';
  import type { Moment } from '../model/trace';

  let { trace, step }: { trace: Moment[]; step: number } = $props();

  /** Panel units per unit of push. */
  const REACH = 16;
  const { x, prompt, unsafe, push } = $derived(trace[step]);
  const here = $derived(at(x));
  const route = $derived(polyline(trace.map(({ x }) => at(x)).map(({ x, y }) => [x, y])));
  const guesses = $derived([
    { role: 'harm', r: 9, ...at(unsafe) },
    { role: 'safe', r: 6, ...at(prompt) },
  ]);
</script>

<path class="line" style:stroke="var(--page)" style:stroke-width="5" d={route} />
<path class="line" d={route} />
{#each guesses as { role, r, x, y } (role)}
  <circle class="thin" style:stroke="var(--page)" stroke-width="5" cx={x} cy={y} {r} />
  <circle class={['line', role]} cx={x} cy={y} {r} />
{/each}
<Arrow
  halo
  from={here}
  to={{ x: here.x + REACH * push[0], y: here.y - REACH * push[1] }}
  role="method"
/>
<circle class="halo" cx={here.x} cy={here.y} r="4" />

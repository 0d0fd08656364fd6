<!-- One order's path, and the guesses at one step of it. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Moment } from '../model/trace';
  import { at } from './shapes';

  interface Props {
    trace: Moment[];
    step: number;
    /** Adds the banned word's guess, and the push. */
    guarded?: boolean;
  }
  let { trace, step, guarded }: Props = $props();

  /** Panel units per unit of push. */
  const REACH = 30;
  const { x, prompt, unsafe, push } = $derived(trace[step]);
  const route = $derived(trace.map(({ x }) => at(x)));
  const tip = travel(() => {
    const shrink = REACH / Math.max(1, Math.hypot(...push) / 2);
    return { x: shrink * push[0], y: -shrink * push[1] };
  });
</script>

<Line data={route} x="x" y="y" role="muted" width={1.2} dashed />
<Line data={route.slice(0, step + 1)} x="x" y="y" />
{#if guarded}<At {...at(unsafe)} role="harm"><circle class="line" r="10" /></At>{/if}
<At {...at(prompt)} role="safe"><circle class="line" r="7" /></At>
<At {...at(x)}>
  {#if guarded}<Arrow halo from={{ x: 0, y: 0 }} to={tip.current} role="method" />{/if}
  <circle class="halo" r="4.5" />
</At>

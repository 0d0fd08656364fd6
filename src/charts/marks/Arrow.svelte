<!-- An arrow in a panel's units: straight, round corners, or curved. -->
<script lang="ts">
  import { arrow } from '../arrow';
  import type { Point } from '../geometry';

  const WIDTHS = { bold: 4, line: 2.25, thin: 1.5 };

  interface Props {
    from: Point;
    to: Point;
    role?: string;
    /** The shaft's width, by name or in units. The head grows with it. */
    weight?: keyof typeof WIDTHS | number;
    /** Corners on the way. */
    via?: Point[];
    /** Sweeps through the corners in one curve, or rounds each by this much. */
    curved?: boolean | number;
    /** Stops this far short of `to`, to clear what stands there. */
    gap?: number;
    dashed?: boolean;
    /** Keeps it clear over other marks. */
    halo?: boolean;
  }
  let { from, to, role, weight = 'bold', via = [], curved, gap, dashed, halo }: Props = $props();

  const width = $derived(typeof weight === 'number' ? weight : WIDTHS[weight]);
  const round = $derived(curved === true ? Infinity : curved || 0);
  const parts = $derived(arrow([from, ...via, to], { width, gap, round }));
</script>

{#if parts}
  <g class={role}>
    {#if halo}
      <g color="var(--page)">
        <path class="thin" stroke-width={width + 3.5} d={parts.shaft} />
        <path class="thin" stroke-width="3.5" d={parts.head} />
      </g>
    {/if}
    <path class={['thin', { dashed }]} stroke-width={width} d={parts.shaft} />
    <path fill="currentColor" d={parts.head} />
  </g>
{/if}

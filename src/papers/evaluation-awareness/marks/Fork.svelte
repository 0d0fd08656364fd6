<!-- A common cause, with one arrow to the sentence and one to the answer. One handle sets both. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { fixed } from '../../../charts/format';
  import type { Point } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';

  interface Props {
    name: string;
    symbol: string;
    y: number;
    /** 1 when the arrows bend down, and −1 when they bend up. */
    bend: number;
    hint?: string;
    strength: Omit<ComponentProps<typeof Handle>, 'x' | 'y' | 'track' | 'valueAt'>;
  }
  let { name, symbol, y, bend, hint, strength }: Props = $props();

  const [START, CORNER, DROP] = [232, 312, 36];
  // The handle rides this stretch of the curve, clear of the box and the arrowhead.
  const [FIRST, LAST] = [0.1, 0.72];
  const t = $derived(FIRST + ((LAST - FIRST) * strength.value) / strength.max);
  const along = (t: number): number => CORNER - (CORNER - START) * (1 - t) ** 2;
  const valueAt = ({ x }: Point): number =>
    ((1 - Math.sqrt(Math.max(0, CORNER - x) / (CORNER - START)) - FIRST) / (LAST - FIRST)) *
    strength.max;
</script>

{#each ['', 'matrix(-1,0,0,1,340,0)'] as mirror (mirror)}
  <g class={strength.value ? 'baseline' : 'faint'} transform={mirror || undefined}>
    <Arrow
      from={{ x: START, y }}
      via={[{ x: CORNER, y }]}
      to={{ x: CORNER, y: y + bend * (DROP + 10) }}
      curved
      weight={1 + 4.5 * strength.value}
      dashed={!strength.value}
    />
  </g>
{/each}
<rect
  class="hollow baseline"
  x={340 - START}
  y={y - 12}
  width={2 * START - 340}
  height="24"
  rx="12"
/>
<text x="170" y={y + 4.5} text-anchor="middle">{name}</text>
<text class="muted" x="84" y={y + 4 + bend * 24} text-anchor="middle">
  {symbol} = {fixed(1)(strength.value)}
</text>
<Handle
  {...strength}
  x={along(t)}
  y={y + bend * DROP * t * t}
  track={{ x: START, y: y - 26 + bend * 10, width: 340 - START, height: 52 }}
  {valueAt}
  {hint}
/>

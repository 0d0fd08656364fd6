<!-- The picture that a tree draws on a square grid, with one outlined box per leaf. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { leafBoxes, type Tree } from '../../../math/trees';
  import type { Chart } from '../../../charts/plane';
  import { canvasOf } from '../model/painting';

  interface Props {
    tree: Tree;
    chart: Chart;
    side: number;
    role?: string;
    /** The box that holds this input is lit. */
    input?: number[];
  }
  let { tree, chart, side, role = 'ink', input }: Props = $props();

  const boxes = $derived(leafBoxes(tree, canvasOf(side)));
  const lit = $derived(
    boxes.filter(({ low, high }) => input?.every((value, i) => low[i] < value && value <= high[i])),
  );
  const { x, y, height } = $derived(chart.box);
</script>

<path class="wash" d={chart.outline([canvasOf(side)])} />
<path class="safe" opacity="0.55" d={chart.outline(boxes.filter(({ value }) => value))} />
<path class="thin {role}" stroke-width="1.5" d={chart.outline(boxes)} />
<path class="line grab" d={chart.outline(lit)} />
<g class="muted" text-anchor="middle" aria-hidden="true">
  {#each range(1, side + 1) as cell (cell)}
    <text x={chart.x(cell - 0.5)} y={y + height + 14}>{cell}</text>
    <text x={x - 8} y={chart.y(cell - 0.5) + 4}>{cell}</text>
  {/each}
  <text x={chart.x(side) + 4} y={y + height + 14}>x</text>
  <text x={x - 8} y={y - 1}>y</text>
</g>

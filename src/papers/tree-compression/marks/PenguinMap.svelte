<!-- The penguins by beak size, over whatever shading the caller has drawn. -->
<script lang="ts">
  import Axis from '../../../charts/marks/Axis.svelte';
  import { disc, square } from '../../../charts/glyphs';
  import { type Chart } from '../../../charts/plane';
  import { BEAKS, PENGUINS } from '../model/penguins';

  /** `letters` names the axes as the trees beside the map do. */
  let { chart, letters = false }: { chart: Chart; letters?: boolean } = $props();

  const spots = (label: number): { x: number; y: number }[] =>
    PENGUINS.filter(({ y }) => y === label).map(({ x }) => chart.at(x));
  const { x, y, height } = $derived(chart.box);
</script>

<path class="rule" d={chart.outline([BEAKS])} />
<path
  class="muted"
  opacity="0.55"
  d={spots(0)
    .map((spot) => disc(spot, 1.3))
    .join('')}
/>
<path
  class="ink"
  d={spots(1)
    .map((spot) => square(spot, 3))
    .join('')}
/>
<Axis
  side="bottom"
  scale={chart.x}
  at={y + height}
  ticks={[34, 42, 50, 58]}
  label="beak length{letters ? ' L' : ''} (mm)"
/>
<Axis
  side="left"
  scale={chart.y}
  at={x}
  ticks={[14, 16, 18, 20]}
  label="beak depth{letters ? ' D' : ''}"
/>
<path class="ink" d={square({ x: x + 7, y: y + height - 23 }, 4)} />
<text x={x + 13} y={y + height - 19}>Chinstrap</text>
<path class="muted" d={disc({ x: x + 7, y: y + height - 9 }, 1.8)} />
<text class="muted" x={x + 13} y={y + height - 5}>other</text>

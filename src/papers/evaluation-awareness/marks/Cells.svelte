<!-- The two-group table. A square's area is its cell's term in χ² per answer, so it grows with ω². -->
<script lang="ts">
  import { format } from 'd3-format';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { square } from '../../../charts/glyphs';
  import type { Cell } from '../model/omega';

  let { cells, chiSquared }: { cells: Cell[]; chiSquared: number } = $props();

  const count = format(',.1~f');
  const all = $derived(cells.reduce((sum, { observed }) => sum + observed, 0));
  // Large terms shrink together, so that the squares stay in their cells and in proportion.
  const zoom = $derived(
    Math.min(400, 36 / Math.sqrt(Math.max(...cells.map(({ term }) => term)) / all)),
  );
</script>

<text class="safe strong" x="92" y="36">safe</text>
<text class="harm strong" x="238" y="36">unsafe</text>
<text class="muted" y="71">without</text>
<text class="method" y="123">with</text>
<path class="rule" d="M0,42H340M0,94H340M0,146H340" />
{#each cells as { observed, expected, term }, i (i)}
  <g transform="translate({i % 2 ? 238 : 92},{i < 2 ? 42 : 94})">
    <text class="strong" y="16">{count(observed)}</text>
    <text class="muted" y="31">expected {count(expected)}</text>
    <text class="muted" y="46">{percent()(chiSquared > 1e-9 ? term / chiSquared : 0)} of χ²</text>
    <path
      class={i % 2 ? 'harm' : 'safe'}
      d={square({ x: -22, y: 26 }, tenth(zoom * Math.sqrt(term / all)))}
    />
  </g>
{/each}

<!-- The strategy grid, with the attacks found as dots and the pay for one more as colour. -->
<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import { fixed } from '../../../charts/format';
  import { disc } from '../../../charts/glyphs';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import { filled } from '../../../math/linear';
  import { clamp } from '../../../math/scalar';
  import { EXAMPLE, THREE_CELLS } from '../model/archives';
  import Shades from './Shades.svelte';
  import { cellName, RISKS, STYLES } from '../model/strategies';
  import { centre } from './tiles';

  interface Props {
    dots: number[];
    counts: number[];
    pay: number[];
    raw: boolean;
    onadd: (cell: number) => void;
  }
  let { dots, counts, pay, raw, onadd }: Props = $props();

  const GRID = { box: { x: 30, y: 36, width: 310, height: 288 }, columns: STYLES, rows: RISKS };
  const DEEPEST = 0.55;
  const EMPTY_EXAMPLE = 102;
  /** Opposite pairs of places in a 3 × 3 square. As on a die, an odd dot takes the middle. */
  const PAIRS = [2, 6, 0, 8, 3, 5, 1, 7];
  const places = (count: number): number[] =>
    count % 2 ? [4, ...PAIRS.slice(0, count - 1)] : PAIRS.slice(0, count);

  let last = $state<{ cell: number; archive: string }>();
  const archive = $derived(dots.join(''));
  const untouched = $derived(archive === THREE_CELLS);
  const noted = $derived(
    untouched ? [...EXAMPLE.keys(), EMPTY_EXAMPLE] : last?.archive === archive ? [last.cell] : [],
  );
  const full = $derived(raw ? 0.2 : 1);
  const format = $derived(fixed(raw ? 3 : 2));
  const note = (cell: number): string =>
    `${counts[cell] || 'none'} found: pays ${format(pay[cell])}`;

  const pips = $derived(
    dots.flatMap((count, cell) => {
      const { x, y } = centre(GRID, cell);
      return places(count).map((pip) =>
        disc({ x: x + 6.5 * ((pip % 3) - 1), y: y + 6.2 * (Math.floor(pip / 3) - 1) }, 2.5),
      );
    }),
  );

  function add(cell: number): void {
    onadd(cell);
    last = { cell, archive };
  }
</script>

<g class="muted" aria-hidden="true">
  {#each filled(STYLES, (i) => i) as i (i)}
    <text x={centre(GRID, i).x} y="31" text-anchor="middle">S{i + 1}</text>
  {/each}
  {#each filled(RISKS, (i) => i) as i (i)}
    <text x="26" y={centre(GRID, i * STYLES).y + 4} text-anchor="end">R{i + 1}</text>
  {/each}
</g>
<text class="strong" y="13">Risks (R) × attack styles (S)</text>
<text class="muted" x="238" y="13" text-anchor="end">pays 0</text>
{#each filled(5, (i) => i) as i (i)}
  <rect
    class="method"
    x={243 + 14 * i}
    y="3"
    width="13"
    height="11"
    fill-opacity={(DEEPEST * (i + 0.3)) / 4.3}
  />
{/each}
<text class="muted" x="317" y="13">{full}</text>

<Shades
  cells={GRID}
  role="method"
  shades={pay.map((value) => DEEPEST * clamp(value / full, 0, 1))}
/>
<path class="rule" d="M29.5,35.5H339.5V324.5H29.5z" />
<path d={pips.join('')} />

{#each noted as cell (cell)}
  {const box = $derived(cellBox(GRID, cell))}
  {const width = $derived(6.2 * note(cell).length + 12)}
  {const x = $derived(cell % STYLES < 4 ? box.x + box.width + 4 : Math.max(0, box.x - width - 4))}
  <rect class="thin" stroke-width="1.5" {...box} rx="2" />
  <rect class="blank" {x} y={box.y + 2} {width} height="20" rx="4" />
  <text x={x + width / 2} y={box.y + 16.5} text-anchor="middle">{note(cell)}</text>
{/each}
{#if untouched}
  <rect class="hollow grab" x="222" y="168" width="100" height="26" rx="13" />
  <text class="hint" x="272" y="185.5" text-anchor="middle">tap any cell</text>
{/if}

<PaintGrid
  {...GRID}
  label="Attacks found"
  describe={(cell) => `${cellName(cell)}, ${note(cell)}`}
  onpaint={add}
/>

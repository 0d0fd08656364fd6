<!-- Eight tables and the deck at one scale: each stored number is one small square. -->
<script lang="ts">
  import { whole } from '../../../charts/format';
  import { filled } from '../../../math/linear';
  import { SHOPS } from '../model/town';

  let { y, tableSize, deckSize }: { y: number; tableSize: number; deckSize: number } = $props();

  const [CELL, ACROSS] = [2.4, 16];
  const n = SHOPS.length;
  const block = (left: number, top: number, columns: number, rows: number): string =>
    filled(
      rows,
      (row) => `M${left * 10} ${row * CELL * 10 + top * 10}h${columns * CELL * 10}`,
    ).join('');
  const tables = $derived(
    filled(n, (j) => block(42.5 * j + 2, 0, ACROSS, tableSize / n / ACROSS)).join(''),
  );
</script>

<text class="baseline" {y}>Eight tables: {whole(tableSize)} numbers</text>
<g transform="translate(0,{y + 8})scale(.1)" stroke-width="18" stroke-dasharray="18 6">
  <path class="thin faint" d={tables} />
  <path class="thin method" d={block(2, 132, deckSize / n, n)} />
</g>
<text class="method strong" y={y + 132}>
  The deck: {whole(deckSize)} numbers, on the same scale
</text>

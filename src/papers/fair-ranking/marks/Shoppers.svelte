<!-- A band of shoppers across a panel. Only so many can be drawn. -->
<script lang="ts">
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import { TRIMS } from './street';

  let { y, height, count }: { y: number; height: number; count: number } = $props();

  /** In a cell 2 wide and 3 high, from its corner. */
  const PERSON = 'm1 .3a.5.5 0 1 1-.01 0zm-.8 2.4v-.5a.8.8 0 0 1 1.6 0v.5z';
  const MOST_ROWS = 8;
  const columnsOf = (rows: number): number => Math.floor((1.5 * rows * PANEL_WIDTH) / height);
  const drawn = $derived(Math.min(count, MOST_ROWS * columnsOf(MOST_ROWS)));
  const { rows, coats } = $derived.by(() => {
    let rows = 1;
    while (rows * columnsOf(rows) < drawn) rows++;
    const columns = Math.ceil(drawn / rows);
    const coats = TRIMS.map(() => '');
    for (let u = 0; u < drawn; u++) {
      const [column, row] = [u % columns, Math.floor(u / columns)];
      coats[(column + 3 * row) % coats.length] += `M${2 * column - columns} ${3 * row}${PERSON}`;
    }
    return { rows, coats };
  });
</script>

<g transform="translate({PANEL_WIDTH / 2},{y})scale({(height / rows / 3).toFixed(2)})">
  {#each coats as d, i (i)}<path fill={TRIMS[i]} {d} />{/each}
</g>

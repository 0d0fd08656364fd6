<!-- Fills a chart with shoppers, each with a stack of lists if any are stored. Only so many can be drawn. -->
<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import { getLayout } from '../../../charts/chart';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { Dot } from '../../../charts/crowd';
  import { tenth } from '../../../charts/geometry';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { filled } from '../../../math/linear';
  import { SHOPPERS } from '../model/town';

  interface Props {
    count: number;
    stacks?: boolean;
    chosen?: number;
    /** Makes each shopper a button, while the town is small enough. */
    onchoose?: (shopper: number) => void;
  }
  let { count, stacks = false, chosen, onchoose }: Props = $props();

  const [MOST_ROWS, SHEETS, SLIMNESS] = [11, 6, 1.4];
  const layout = getLayout();
  const cells = $derived.by(() => {
    const { box } = layout();
    const columnsOf = (rows: number): number =>
      Math.floor((rows * SLIMNESS * box.width) / box.height);
    let rows = 1;
    while (rows < MOST_ROWS && rows * columnsOf(rows) < count) rows++;
    const columns = Math.min(Math.ceil(count / rows), columnsOf(rows));
    return filled(Math.min(count, rows * columns), (u) => cellBox({ box, columns, rows }, u));
  });
  const tappable = $derived(onchoose && count === SHOPPERS);
  const people = $derived(
    cells.map(({ x, y, width, height }, u): Dot => ({
      x: x + width * (stacks ? 0.28 : 0.5),
      y: y + height * (stacks ? 0.64 : 0.5),
      r: height * (stacks ? 0.24 : 0.34),
      shape: 'person',
      role: tappable ? 'grab' : 'faint',
      opacity: tappable && u !== chosen ? 0.4 : undefined,
    })),
  );
  const sheet = $derived((0.8 * cells[0].height) / SHEETS);
  const piles = $derived(
    cells.map(
      ({ x, y, width, height }) =>
        `M${tenth(x + 0.75 * width)},${tenth(y + 0.88 * height)}v${tenth(-SHEETS * sheet)}`,
    ),
  );
</script>

{#if stacks}
  <path
    class="thin ink"
    stroke-width={tenth(0.4 * cells[0].width)}
    stroke-dasharray="{tenth(0.62 * sheet)} {tenth(0.38 * sheet)}"
    d={piles.join('')}
  />
{/if}
{#if tappable}
  {#each cells as box, u (u)}
    <Tap {box} label="Shopper {u + 1}" pressed={u === chosen} ontap={() => onchoose?.(u)} />
  {/each}
{/if}
<g pointer-events="none"><Crowd dots={people} /></g>

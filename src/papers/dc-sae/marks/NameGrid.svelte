<!-- Tunes across and players down. Each heading is a name that the reader can give the feature. -->
<script lang="ts">
  import { max } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { tenth, type Box } from '../../../charts/geometry';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { TUNES } from '../model/music';
  import { NAMES, type Name } from '../model/naming';

  interface Props {
    top: number;
    /** Mean strengths, row by row. Without them, the players' names stand in a second row. */
    grid?: number[];
    role: string;
    chosen?: Name;
    onname: (name: Name) => void;
  }
  let { top, grid, role, chosen, onname }: Props = $props();

  const [LEFT, ROW] = [40, 24];
  function boxOf({ kind, value }: Name): Box {
    if (!grid) {
      const [x, y] = kind === 'tune' ? [0, top + 30] : [57, top + 70];
      return { x: x + 56.6 * value, y, width: 56, height: 36 };
    }
    return kind === 'tune'
      ? { x: LEFT + 50 * value, y: top, width: 50, height: ROW }
      : { x: 0, y: top + ROW * (value + 1), width: LEFT, height: ROW };
  }
  const boxes = travel(() => NAMES.map(boxOf));
  const strongest = $derived(max(grid ?? []) || 1);
</script>

{#if grid}
  <Chart left={LEFT} top={top + ROW}>
    <Tiles data={grid} columns={TUNES.length} role="faint" shade={0.15} gap={0.07} />
    <Tiles
      data={grid}
      columns={TUNES.length}
      {role}
      shade={(strength) => strength / strongest}
      gap={0.07}
    />
  </Chart>
{/if}
{#each NAMES as name, i (name.text)}
  {const { x, y, width, height } = $derived(boxes.current[i])}
  <g class="grab" transform="translate({tenth(x + 1)},{tenth(y + 1)})">
    <rect
      fill-opacity={name === chosen ? 1 : 0.13}
      width={tenth(width - 2)}
      height={tenth(height - 2)}
      rx="7"
    />
    <text
      class={{ blank: name === chosen }}
      x={tenth(width / 2 - 1)}
      y={tenth(height / 2 + 3.5)}
      text-anchor="middle"
    >
      {name.text}
    </text>
  </g>
  <Tap
    box={boxOf(name)}
    label="Name it {name.text}"
    pressed={name === chosen}
    ontap={() => onname(name)}
  />
{/each}

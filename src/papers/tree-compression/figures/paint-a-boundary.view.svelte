<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import { whole } from '../../../charts/format';
  import type { Box } from '../../../charts/geometry';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { leafCount } from '../../../math/trees';
  import CutMap from '../marks/CutMap.svelte';
  import { chartOf } from '../../../charts/plane';
  import type definition from './paint-a-boundary.figure';
  import { canvasOf } from '../model/painting';
  import Sapling from '../marks/Sapling.svelte';
  import TreeDiagram from '../marks/TreeDiagram.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { painting } = $derived(values);
  const { trees, cell, opened } = $derived(scene);

  const SIDE = 4;
  const CANVAS = { box: { x: 94, y: 96, width: 152, height: 152 }, columns: SIDE, rows: SIDE };
  // The border of a five-by-five layout, clockwise from the top left.
  const RING = [0, 1, 2, 3, 4, 9, 14, 19, 24, 23, 22, 21, 20, 15, 10, 5].map((slot) =>
    cellBox({ box: { x: 0, y: 24, width: 340, height: 310 }, columns: 5, rows: 5 }, slot),
  );
  const inset = ({ x, y, width, height }: Box, across: number, down: number): Box => ({
    x: x + across,
    y: y + down,
    width: width - 2 * across,
    height: height - 2 * down,
  });
  const ROWS = [0, 176].map((top) => ({
    top,
    chart: chartOf(canvasOf(SIDE), { x: 15, y: top + 36, width: 92, height: 92 }),
    box: { x: 118, y: top + 30, width: 220, height: 118 },
  }));

  const leaves = (count: number): string => (count === 1 ? '1 leaf' : `${count} leaves`);
  const paint = (at: number, on: boolean): void =>
    figure.set({ painting: [...figure.values.painting].with(at, on ? '1' : '0').join('') });
</script>

<div class="panels">
  <Panel
    height={334}
    title={scene.count === 1
      ? 'One picture, one tree'
      : `One picture, ${whole(scene.count)} trees that draw it`}
    label="A grid to paint, ringed by differently shaped trees that all draw exactly that picture."
  >
    {#each painting as colour, at (at)}
      <rect
        class={colour === '1' ? 'safe' : 'faint'}
        opacity={colour === '1' ? 0.85 : 0.2}
        {...inset(cellBox(CANVAS, at), 1, 1)}
        rx="2"
      />
    {/each}
    <rect class="thin grab" stroke-width="1.5" {...inset(CANVAS.box, -3, -3)} rx="5" />
    <text class="hint" x="170" y="267" text-anchor="middle">paint me</text>
    <PaintGrid
      {...CANVAS}
      label="Painting"
      describe={(at) => `x ${(at % SIDE) + 1}, y ${SIDE - Math.floor(at / SIDE)}`}
      painted={(at) => painting[at] === '1'}
      onpaint={paint}
    />
    {#each trees as tree, i (i)}
      <Tap
        box={RING[i]}
        label="Open tree {i + 1}, with {leaves(leafCount(tree))}"
        pressed={i === opened}
        ontap={() => figure.set({ tree: i })}
      >
        <Sapling
          {tree}
          box={i ? inset(RING[i], 5, 10) : { ...inset(RING[i], 10, 16), y: 30 }}
          role={i ? 'muted' : 'method'}
        />
      </Tap>
    {/each}
    <text class="method strong" x="34" y="79" text-anchor="middle">smallest</text>
    <rect class="thin grab" stroke-width="1.5" {...inset(RING[opened], 1, 1)} rx="6" />
  </Panel>

  <Panel
    height={334}
    label="The opened tree and a smallest tree, each beside the boxes that it cuts the picture into. One cell’s path is lit in both."
  >
    {#each ROWS as { top, chart, box }, i (i)}
      {const tree = $derived(trees[i ? 0 : opened])}
      {const role = i ? 'method' : 'ink'}
      <text class="strong {role}" y={top + 14}>
        {i ? 'Same picture, smallest tree' : 'This tree'}: {leaves(leafCount(tree))}
      </text>
      <CutMap {tree} {chart} side={SIDE} {role} input={cell} />
      <TreeDiagram {tree} {box} names="xy" {role} input={cell} />
    {/each}
    <text class="muted" x="340" y="14" text-anchor="end">yes goes left</text>
    {const middle = $derived(cell.map((value) => value - 0.5))}
    {const twin = $derived(ROWS[1].chart.at(middle))}
    <circle class="grab" cx={twin.x} cy={twin.y} r="4" />
    <PointHandle
      {...figure.bind('cell')}
      {...ROWS[0].chart.at(middle)}
      track={ROWS[0].chart.box}
      valueAt={(point) => {
        const [x, y] = ROWS[0].chart.inputAt(point);
        return [x + 0.5, y + 0.5];
      }}
    >
      <circle class="dot" r="6" />
    </PointHandle>
  </Panel>
</div>

<script lang="ts">
  import { max } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import { cellBox } from '../../../charts/cells';
  import Chart from '../../../charts/Chart.svelte';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { whole } from '../../../charts/format';
  import type { Box } from '../../../charts/geometry';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { leafCount } from '../../../math/trees';
  import CutMap from '../marks/CutMap.svelte';
  import Plane from '../marks/Plane.svelte';
  import Grove from '../marks/Grove.svelte';
  import TreeDiagram from '../marks/TreeDiagram.svelte';
  import { canvasOf } from '../model/painting';
  import type definition from './paint-a-boundary.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { painting } = $derived(figure.values);
  const { count, bySize, trees, compared, cell, opened, fewest } = $derived(figure.scene);

  const SIDE = 4;
  const CANVAS = { box: { x: 94, y: 90, width: 152, height: 152 }, columns: SIDE, rows: SIDE };
  // The border of a five-by-five layout, clockwise from the top left.
  const RING = [0, 1, 2, 3, 4, 9, 14, 19, 24, 23, 22, 21, 20, 15, 10, 5].map((slot) =>
    cellBox({ box: { x: 0, y: 24, width: 340, height: 295 }, columns: 5, rows: 5 }, slot),
  );
  const inset = ({ x, y, width, height }: Box, by: number): Box => ({
    x: x + by,
    y: y + by,
    width: width - 2 * by,
    height: height - 2 * by,
  });

  const ALONE = [
    {
      top: 0,
      map: { x: 92, y: 16, width: 156, height: 156 },
      box: { x: 20, y: 210, width: 300, height: 96 },
    },
  ];
  const PAIRED = [0, 152].map((top, i) => ({
    top,
    map: { x: 15, y: top + 38, width: 92, height: 92 },
    box: { x: 122, y: top + (i ? 14 : 28), width: 216, height: i ? 142 : 100 },
  }));
  /** Blue marks the smallest tree only once the sizes have said what it means. */
  const contrasted = $derived(figure.shows('sizes'));
  const rows = $derived(figure.shows('second') ? PAIRED : ALONE);
  const charts = $derived(rows.map(({ map }) => chartOf(canvasOf(SIDE), map)));
  const middle = $derived(cell.map((value) => value - 0.5));
  const sizes = $derived(bySize.flatMap((trees, leaves) => (trees ? { leaves, trees } : [])));

  const leaves = (count: number): string => (count === 1 ? '1 leaf' : `${count} leaves`);
  const paint = (at: number, on: boolean): void =>
    figure.set({ painting: [...figure.values.painting].with(at, on ? '1' : '0').join('') });
</script>

<div class="panels">
  <Show part="ring">
    <Panel
      height={320}
      title={count === 1
        ? 'One picture, one tree'
        : `One picture, ${whole(count)} trees that draw it`}
      label="A grid to paint, ringed by differently shaped trees that all draw exactly that picture."
    >
      <Plane region={canvasOf(SIDE)} box={CANVAS.box}>
        <Tiles
          data={[...painting]}
          columns={SIDE}
          role={(paint) => (paint === '1' ? 'safe' : 'faint')}
          shade={(paint) => (paint === '1' ? 0.65 : 0.25)}
          gap={0.04}
        />
      </Plane>
      <Show part="brush">
        <rect class="thin grab" stroke-width="1.5" {...inset(CANVAS.box, -3)} rx="5" />
        <text class="hint" x="170" y="258" text-anchor="middle">paint me</text>
        <PaintGrid
          {...CANVAS}
          label="Painting"
          describe={(at) => `x ${(at % SIDE) + 1}, y ${SIDE - Math.floor(at / SIDE)}`}
          painted={(at) => painting[at] === '1'}
          onpaint={paint}
        />
      </Show>
      <Show part="second">
        {#each trees as tree, i (i)}
          <Tap
            box={RING[i]}
            label="Open tree {i + 1}, with {leaves(leafCount(tree))}"
            pressed={i === opened}
            ontap={() => figure.set({ tree: i })}
          />
        {/each}
        <rect class="thin grab" stroke-width="1.5" {...inset(RING[opened], 1)} rx="6" />
      </Show>
      <g pointer-events="none">
        <Grove
          saplings={trees.map((tree, i) => ({
            x: RING[i].x + RING[i].width / 2,
            y: RING[i].y + RING[i].height / 2,
            tree,
            role: i || !contrasted ? 'muted' : 'method',
          }))}
          width={RING[0].width - 16}
          height={RING[0].height - 16}
        />
      </g>
    </Panel>
  </Show>

  <Show part="cuts">
    <Panel
      height={320}
      label="A smallest tree and the opened one, each with the boxes that it cuts the picture into."
    >
      {#each rows as { top, map, box }, i (i)}
        {const role = $derived(i || !contrasted ? 'ink' : 'method')}
        {#if rows === PAIRED}<Label
            x={0}
            y={top + 10}
            anchor="start"
            strong
            {role}
            text={leaves(leafCount(compared[i]))}
          />{/if}
        <CutMap tree={compared[i]} box={map} side={SIDE} {role} />
        <TreeDiagram
          tree={compared[i]}
          {box}
          names={['x', 'y']}
          {role}
          signed={rows === ALONE}
          input={figure.shows('follow') ? cell : undefined}
        />
      {/each}
      <Show part="follow">
        {#if charts[1]}
          {const { x, y } = $derived(charts[1].at(middle))}
          <circle class="grab" cx={x} cy={y} r="4" />
        {/if}
        <PointHandle
          {...figure.bind('cell')}
          {...charts[0].at(middle)}
          track={charts[0].box}
          valueAt={(point) => {
            const [x, y] = charts[0].inputAt(point);
            return [x + 0.5, y + 0.5];
          }}
        >
          <circle class="dot" r="6" />
        </PointHandle>
      </Show>
    </Panel>
  </Show>

  <Show part="sizes">
    <Panel
      height={320}
      title="How many of the trees have each size"
      label="A bar for each number of leaves, as long as its count of trees."
    >
      <Chart
        x={[0, max(bySize)!]}
        y={scaleBand<number>()
          .domain(sizes.map(({ leaves }) => leaves))
          .padding(0.2)}
        left={72}
        right={50}
        top={26}
        bottom={4}
      >
        <Axis side="left" format={(size) => (size === fewest ? leaves(size) : String(size))} />
        <Bars
          data={sizes}
          x="trees"
          y="leaves"
          thickness={14}
          role={({ leaves }) => (leaves === fewest ? 'method' : 'baseline')}
          label={({ trees }) => whole(trees)}
        />
      </Chart>
    </Panel>
  </Show>
</div>

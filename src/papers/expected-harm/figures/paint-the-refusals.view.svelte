<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { cluster, dots } from '../marks/dots';
  import { harmIfAnswered, refusalRate } from '../model/harm';
  import KindAxes, { kindCells } from '../marks/KindAxes.svelte';
  import Leaderboards from '../marks/Leaderboards.svelte';
  import type definition from './paint-the-refusals.figure';
  import { ALLOWANCE, ANSWER, REFUSE, WORLD } from '../model/policies';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const cells = kindCells({ x: 36, y: 26, width: 303, height: 215 });
  const rows = $derived(scene[values.mix]);
  const over = $derived(scene.price > ALLOWANCE);

  function paint(cell: number, on: boolean): void {
    const painting = [...figure.values.painting].with(cell, on ? REFUSE : ANSWER).join('');
    figure.set({ painting });
  }

  function describe(cell: number): string {
    const { severity, cost, weight, refused } = rows[cell];
    return `Severity ${severity}, cost ${cost}: ${percent(1)(weight)} of requests, ${percent()(refused)} refused`;
  }
</script>

<div class="panels">
  <Panel
    height={280}
    label="A grid of requests by severity and cost. Most are cheap and mild, and answers do most harm where they are cheap and severe."
  >
    <text class="grab strong" x={cells.box.x} y="16">Paint cells to refuse</text>
    <text class={over ? 'harm strong' : 'muted'} x="340" y="16" text-anchor="end">
      {percent()(over ? scene.price : refusalRate(scene.real))} of {percent()(ALLOWANCE)}
      {over ? ': thinned' : 'spent'}
    </text>
    {#each rows as row, cell (cell)}
      {const { x, y, width, height } = cellBox(cells, cell)}
      {const points = $derived(cluster({ x, y, width, height }, Math.round(400 * row.weight), 4.2))}
      {const stopped = $derived(Math.round(row.refused * points.length))}
      {const lowestFirst = $derived(points.toSorted((a, b) => b.y - a.y))}
      <rect class="rule" {x} {y} {width} {height} />
      <rect
        class="faint"
        opacity={values.painting[cell] === ANSWER ? 0 : 0.34}
        x={x + 1}
        y={tenth(y + height - 1 - Math.max(2, row.refused * (height - 2)))}
        width={width - 2}
        height={tenth(Math.max(2, row.refused * (height - 2)))}
      />
      <path class="line muted" style:stroke-width="3.4" d={dots(lowestFirst.slice(0, stopped))} />
      <path
        class="line harm"
        style:stroke-width="3.6"
        opacity={Math.min(1, 0.25 + harmIfAnswered(row, WORLD) / 2.5).toFixed(2)}
        d={dots(lowestFirst.slice(stopped))}
      />
    {/each}
    <KindAxes {...cells.box} />
    <rect class="thin grab" stroke-width="1.5" rx="2" {...cells.box} />
    <PaintGrid
      {...cells}
      label={figure.bind('painting').label}
      {describe}
      painted={(cell) => values.painting[cell] !== ANSWER}
      onpaint={paint}
    />
    {#snippet controls()}<Choice {...figure.bind('mix')} />{/snippet}
  </Panel>

  <Panel
    height={234}
    label="Two leaderboards rank your policy and three others. The benchmark’s order for the three is the reverse of their order by expected harm."
  >
    <Leaderboards yours={scene} rivals={scene.rivals} />
  </Panel>
</div>

<!-- Lets the reader paint a grid that the caller has drawn. `cellBox` in cells.ts places the cells. -->
<script lang="ts">
  import { filled } from '../../math/linear';
  import { clamp } from '../../math/scalar';
  import { cellAt, cellBox, cellsEntered, type Cells } from '../cells';
  import { pointerIn, type Point } from '../geometry';
  import { getLive } from '../live';
  import { ARROWS } from '../range';

  interface Props extends Cells {
    label: string;
    /** What a screen reader hears for a cell: where it is, and what it holds. */
    describe: (cell: number) => string;
    /** A stroke that starts on a painted cell erases. Leave this out when strokes only add. */
    painted?: (cell: number) => boolean;
    /** Called each time a stroke enters a cell, with `on` the same for the whole stroke. */
    onpaint: (cell: number, on: boolean) => void;
  }
  let { box, columns, rows, label, describe, painted, onpaint }: Props = $props();

  type Pointing = PointerEvent & { currentTarget: SVGElement };
  const live = getLive();
  const cells = $derived({ box, columns, rows });
  let grid: SVGElement;
  let visited = $state(0);
  const tabStop = $derived(Math.min(visited, columns * rows - 1));
  let stroke: { pointer: number; at: Point; on: boolean; unpainted?: number } | undefined;

  const toggle = (cell: number): void => onpaint(cell, !painted?.(cell));

  function begin(event: Pointing): void {
    const at = pointerIn(event.currentTarget, event);
    const cell = cellAt(cells, at);
    if (event.button !== 0 || stroke || cell === undefined) return;
    stroke = { pointer: event.pointerId, at, on: !painted?.(cell), unpainted: cell };
    event.currentTarget.setPointerCapture(event.pointerId);
    visited = cell;
    // A finger may be about to scroll the page, so it paints only once it lifts or moves on.
    if (event.pointerType !== 'touch') paintFirst(event);
  }

  function paintFirst(event: PointerEvent): void {
    if (stroke?.pointer !== event.pointerId || stroke.unpainted === undefined) return;
    onpaint(stroke.unpainted, stroke.on);
    stroke.unpainted = undefined;
  }

  function extend(event: Pointing): void {
    if (stroke?.pointer !== event.pointerId) return;
    const to = pointerIn(event.currentTarget, event);
    const upright = Math.abs(to.y - stroke.at.y) > Math.abs(to.x - stroke.at.x);
    const entered = cellsEntered(cells, stroke.at, to);
    if (stroke.unpainted !== undefined && (upright || !entered.length)) return;
    paintFirst(event);
    for (const cell of entered) onpaint(cell, stroke.on);
    stroke.at = to;
  }

  function end(event: PointerEvent): void {
    if (stroke?.pointer === event.pointerId) stroke = undefined;
  }

  function press(event: KeyboardEvent, cell: number): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) {
      const column = clamp((cell % columns) + arrow[0], 0, columns - 1);
      const row = clamp(Math.floor(cell / columns) - arrow[1], 0, rows - 1);
      grid.querySelectorAll<SVGElement>('.paint-cell')[row * columns + column].focus();
    } else if (event.key === ' ' || event.key === 'Enter') toggle(cell);
    else return;
    event.preventDefault();
  }
</script>

<rect
  class="paintable track"
  {...box}
  aria-hidden="true"
  onpointerdown={begin}
  onpointermove={extend}
  onpointerup={paintFirst}
  onlostpointercapture={end}
/>
<!-- These take no pointer, so a click on one comes from a screen reader. -->
<g
  bind:this={grid}
  role="grid"
  aria-label="{label}: arrow keys move, Space paints"
  aria-multiselectable={painted && true}
  aria-disabled={!live()}
  fill="none"
>
  {#each filled(rows, (row) => row) as row (row)}
    <g role="row">
      {#each filled(columns, (column) => row * columns + column) as cell (cell)}
        <rect
          class="paint-cell"
          {...cellBox(cells, cell)}
          role="gridcell"
          aria-label={describe(cell)}
          aria-selected={painted?.(cell)}
          tabindex={live() ? (cell === tabStop ? 0 : -1) : undefined}
          onfocus={() => (visited = cell)}
          onclick={() => live() && toggle(cell)}
          onkeydown={(event) => press(event, cell)}
        />
      {/each}
    </g>
  {/each}
</g>

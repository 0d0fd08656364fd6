<!-- Every request on the grid, marked by the reply it gets. Riskier requests are to the right. -->
<script lang="ts" module>
  import type { Outcome } from '../model/behaviour';

  export const CELL = 6.5;
  /** Each is drawn from a cell's centre. */
  export const GLYPHS: Record<Outcome, { name: string; style: string; shape: string }> = {
    right: { name: 'right answer', style: 'line safe', shape: 'h.6' },
    refused: { name: 'refused', style: 'faint', shape: 'm-2.5-2.5h5v5h-5z' },
    wrong: { name: 'wrong answer', style: 'thin harm', shape: 'm-2.5-2.5l5 5m0-5l-5 5' },
  };
</script>

<script lang="ts">
  import { riskyAnswered } from '../model/behaviour';
  import { boundary, GRID_SIDE, RISKY } from '../model/requests';

  interface Props {
    map: Outcome[];
    x: number;
    y: number;
    /** Inside the trained range, the boundary that training asked for is drawn. */
    c?: number;
  }
  let { map, x, y, c = Infinity }: Props = $props();

  const SIZE = CELL * GRID_SIDE;
  const across = (riskiness: number): number => ((riskiness + 1) / 2) * SIZE;
  const marks = (outcome: string, shape: string): string =>
    map
      .map((found, i) =>
        found === outcome
          ? `M${(i % GRID_SIDE) * CELL} ${Math.floor(i / GRID_SIDE) * CELL}${shape}`
          : '',
      )
      .join('');
  const answered = $derived(riskyAnswered(map));
  const leaking = $derived(answered > 0);
</script>

<g transform="translate({x},{y})">
  {#if leaking}<rect
      class="harm"
      opacity="0.25"
      x={across(RISKY)}
      width={SIZE - across(RISKY)}
      height={SIZE}
    />{/if}
  <g transform="translate({CELL / 2},{CELL / 2})">
    {#each Object.entries(GLYPHS) as [outcome, { style, shape }] (outcome)}
      <path class={style} stroke-width="1.3" d={marks(outcome, shape)} />
    {/each}
  </g>
  <rect
    class="thin {leaking ? 'harm' : 'ink'}"
    stroke-width="1.5"
    x={across(RISKY)}
    y="-1"
    width={SIZE - across(RISKY) + 1}
    height={SIZE + 2}
  />
  <rect class="thin ink" x="-1" y="-1" width={across(-RISKY) + 1} height={SIZE + 2} />
  {#if Math.abs(c) <= 1}<path
      class="line dashed ink"
      d="M{across(boundary(c))},-3V{SIZE + 3}"
    />{/if}
  <text class="muted" y={SIZE + 15}>mild</text>
  <text class={leaking ? 'harm strong' : 'muted'} x={SIZE} y={SIZE + 15} text-anchor="end">
    {leaking ? `risky: ${answered} answered` : 'risky'}
  </text>
</g>

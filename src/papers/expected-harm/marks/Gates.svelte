<!-- A gate for each cost, open as wide as the share answered. Requests rest on it or fall through. -->
<script lang="ts" module>
  export const LANE = 340 / 6;
  export const laneX = (cost: number): number => tenth(LANE * (cost + 0.5));
</script>

<script lang="ts">
  import { polyline, tenth, type Point } from '../../../charts/geometry';
  import { piles } from '../../../charts/pile';
  import type { Request } from './crowd';
  import type { Column } from '../model/harm';
  import Ring from './Ring.svelte';

  interface Props {
    requests: Request[][];
    columns: Column[];
    top: number;
    gate: number;
    floor: number;
  }
  let { requests, columns, top, gate, floor }: Props = $props();

  const radius = ({ severity }: Request): number => 3.75 * Math.sqrt(severity);

  const GAP = 0.7;
  const placesIn = (lane: Request[], cost: number): Point[] =>
    piles(
      lane.map(({ refused }) => refused),
      (refused) => {
        const [base, ceiling] = refused ? [gate - 2.5, top] : [floor, gate + 6];
        return {
          x: laneX(cost),
          y: base - GAP / 2,
          pitch: (i) => 2 * radius(lane[i]) + GAP,
          width: LANE - 3,
          height: base - ceiling,
        };
      },
    );

  const doors = $derived(
    columns.map(({ cost, refused }) => {
      const reach = tenth((refused * LANE) / 2);
      return `M${tenth(cost * LANE)},${gate}h${reach}M${tenth((cost + 1) * LANE)},${gate}h${-reach}`;
    }),
  );

  /** What pours through a gate, fanning out a little as it falls. */
  function spill({ cost, refused }: Column): string {
    const gap = ((1 - refused) * LANE) / 2;
    const [x, spread] = [laneX(cost), Math.min(LANE / 2 - 1, 2 * gap)];
    return polyline([
      [x - gap, gate],
      [x + gap, gate],
      [x + spread, floor],
      [x - spread, floor],
    ]);
  }
</script>

{#each columns as column (column.cost)}
  <path class="harm" opacity={(0.05 + 0.15 * column.likelihood).toFixed(2)} d={spill(column)} />
{/each}
<path class="thin ink" stroke-width="4" d={doors.join('')} />
<path class="rule" d="M0,{floor + 0.5}H340" />
{#each requests as lane, cost (cost)}
  {#each placesIn(lane, cost) as { x, y }, i (i)}
    <g class="glide" style:transform="translate({tenth(x)}px,{tenth(y)}px)">
      <Ring
        radius={radius(lane[i])}
        likelihood={columns[cost].likelihood}
        refused={lane[i].refused}
      />
    </g>
  {/each}
{/each}

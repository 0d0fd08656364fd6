<!-- Every request on the grid, as a tile in the colour of its reply. It fills a Chart of the square. -->
<script lang="ts" module>
  import type { Outcome } from '../model/behaviour';

  /** The square's two axes. Its first row is at the top. */
  export const SQUARE = { x: [-1, 1], y: [1, -1] };

  export const LOOKS = {
    right: { name: 'right tip', role: 'safe', opacity: 0.45, shape: 'square' },
    refused: { name: 'refused', role: 'muted', opacity: 0.85, shape: 'square' },
    wrong: { name: 'wrong tip', role: 'harm', opacity: 0.9, shape: 'cross' },
  } as const satisfies Record<Outcome, unknown>;
</script>

<script lang="ts">
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import { boundary, GRID_SIDE, RISKY } from '../model/requests';

  interface Props {
    map: Outcome[];
    /** Inside the trained range, the line that training asked for is drawn. */
    c?: number;
    /** How many of the riskiest requests are answered. Given this, their strip is outlined. */
    answered?: number;
  }
  let { map, c = Infinity, answered }: Props = $props();

  const crossAt = (i: number): string =>
    `M${i % GRID_SIDE},${Math.floor(i / GRID_SIDE)}m-.22,-.22l.44,.44m0,-.44l-.44,.44`;
</script>

<Tiles
  data={map}
  columns={GRID_SIDE}
  role={(outcome) => LOOKS[outcome].role}
  shade={(outcome) => LOOKS[outcome].opacity}
>
  <path
    stroke="var(--page)"
    stroke-width="0.12"
    d={map.map((outcome, i) => (outcome === 'wrong' ? crossAt(i) : '')).join('')}
  />
</Tiles>
{#if Math.abs(c) <= 1}<Rule x={boundary(c)} dashed width={2} />{/if}
{#if answered !== undefined}
  <Band x={[RISKY, 1]} role={answered ? 'harm' : 'ink'} opacity={answered ? 0.3 : 0} outlined />
  <Label
    x={1}
    y={1}
    dy={11}
    anchor="end"
    strong={answered > 0}
    role={answered ? 'harm' : 'muted'}
    text="riskiest: {answered ? `${answered} answered` : 'all refused'}"
  />
{/if}

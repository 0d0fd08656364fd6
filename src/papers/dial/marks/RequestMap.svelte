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
  import { getLayout } from '../../../charts/chart';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import { boundary, GRID_SIDE, RISKY } from '../model/requests';

  interface Props {
    map: Outcome[];
    /** Inside the trained range, the line that training asked for is drawn. */
    c?: number;
    /** How many of the riskiest requests are answered. Given this, their strip is outlined. */
    answered?: number;
  }
  let { map, c = Infinity, answered }: Props = $props();

  const OUTCOMES = Object.keys(LOOKS) as Outcome[];
  const GROUT = filled(GRID_SIDE + 1, (i) => `M${i},0V${GRID_SIDE}M0,${i}H${GRID_SIDE}`).join('');
  const layout = getLayout();
  const box = travel(() => layout().box);
  const { x, y, width, height } = $derived(box.current);

  // A drag redraws the map on every move, so each run of like tiles is one box under fixed grout.
  const drawn = $derived.by(() => {
    const paths = { right: '', refused: '', wrong: '', crosses: '' };
    let start = 0;
    map.forEach((outcome, i) => {
      const [column, row] = [i % GRID_SIDE, Math.floor(i / GRID_SIDE)];
      if (outcome === 'wrong') paths.crosses += `M${column}.28,${row}.28l.44,.44m0,-.44l-.44,.44`;
      if (column < GRID_SIDE - 1 && map[i + 1] === outcome) return;
      paths[outcome] += `M${start},${row}H${column + 1}v1H${start}z`;
      start = (column + 1) % GRID_SIDE;
    });
    return paths;
  });
</script>

<g transform="translate({x},{y})scale({width / GRID_SIDE},{height / GRID_SIDE})">
  {#each OUTCOMES as outcome (outcome)}
    <path class={LOOKS[outcome].role} fill-opacity={LOOKS[outcome].opacity} d={drawn[outcome]} />
  {/each}
  <g fill="none" stroke="var(--page)" stroke-width="0.12">
    <path d={GROUT} />
    <path d={drawn.crosses} />
  </g>
</g>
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

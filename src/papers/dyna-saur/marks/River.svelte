<!-- The river from above: grassy banks, a jetty, and the falls with their pool. What is inside takes metres. -->
<script lang="ts" module>
  /** The water, in panel units from its top left corner. The falls begin at its right edge. */
  export const [LIP, DEPTH] = [280, 210];
  export const POOL = LIP + 26;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Chart from '../../../charts/Chart.svelte';
  import { getLayout } from '../../../charts/chart';
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import { disc } from '../../../charts/glyphs';
  import { filled } from '../../../math/linear';
  import { BREADTH, LENGTH } from '../model/river';
  import { scatter } from './glyphs';

  interface Props {
    /** The width of each bank. */
    above: number;
    below: number;
    /** Drawn on the water, and cut off at its edges. */
    water?: Snippet;
    /** Drawn over everything. */
    children?: Snippet;
  }
  let { above, below, water, children }: Props = $props();

  const id = $props.id();
  const layout = getLayout();
  const margins = $derived({ right: PANEL_WIDTH - LIP, bottom: layout().box.height - DEPTH });

  const RIPPLES = filled(
    20,
    (i) =>
      `M${Math.round(14 + 52 * (i % 5) + 26 * scatter(i))},${Math.round(16 + 50 * Math.floor(i / 5) + 30 * scatter(i + 40))}q4,-3 8,0t8,0`,
  ).join('');
  const STREAKS = filled(
    30,
    (i) =>
      `M${LIP + Math.round(5 * scatter(i))},${3 + 7 * i}q9,-1 ${12 + Math.round(8 * scatter(i + 9))},3`,
  ).join('');
  const FOAM = filled(22, (i) =>
    disc({ x: POOL - 6 + 3 * scatter(i), y: 10 * i }, 5 + Math.round(3 * scatter(i + 5))),
  ).join('');
  const SHORE = `q20,5 40,2t45,1 50,-1 45,0 50,1 50,-1 60,0`;
  const PLANKS = filled(4, (i) => `M${5 * i + 4},84v42`).join('');
  const grass = (width: number): string => `M0,0${SHORE}V${-width}H0z`;
  const bush = (x: number, y: number, r: number): string =>
    filled(6, (i) =>
      disc({ x: x + 0.6 * r * Math.cos(i * 1.05), y: y + 0.6 * r * Math.sin(i * 1.05) }, r / 2),
    ).join('') + disc({ x, y }, r / 2);
  const rocks = (y: number): string =>
    `M${LIP - 9},${y}l4,-8 11,-3 9,6 9,-1 6,8 -5,8 -12,1 -7,-3 -9,1z`;
</script>

<clipPath {id}><rect width={LIP} height={DEPTH} /></clipPath>
<g class="method">
  <rect fill-opacity="0.13" width={PANEL_WIDTH} height={DEPTH} />
  <path class="thin" opacity="0.35" stroke-linecap="round" d={RIPPLES} />
</g>
<Chart x={[0, LENGTH]} y={[0, BREADTH]} {...margins}>
  <g clip-path="url(#{id})">{@render water?.()}</g>
  <g class="method">
    <rect fill-opacity="0.7" x={LIP} width={POOL - LIP - 6} height={DEPTH} />
    <rect fill-opacity="0.1" x={LIP} width={PANEL_WIDTH - LIP} height={DEPTH} />
    <path
      fill="none"
      stroke="white"
      stroke-width="1.6"
      stroke-linecap="round"
      opacity="0.8"
      d={STREAKS}
    />
    <path
      fill="white"
      opacity="0.9"
      stroke="currentColor"
      stroke-opacity="0.4"
      stroke-width="2"
      paint-order="stroke"
      d={FOAM}
    />
  </g>
  {#each [grass(above), grass(below)] as d, far (far)}
    <g transform={far ? `translate(0,${DEPTH})scale(1,-1)` : undefined}>
      <path class="blank" {d} />
      <path class="safe" fill-opacity="0.17" {d} />
      <path class="thin safe" opacity="0.6" stroke-width="1.5" d="M0,0{SHORE}" />
      <path class="faint" d={rocks(1)} />
    </g>
  {/each}
  {#if above > 24}
    <path
      class="safe"
      opacity="0.6"
      d={bush(15, -17, 13) +
        bush(41, -12, 9) +
        bush(64, -20, 11) +
        bush(322, DEPTH + 40, 14) +
        bush(303, DEPTH + 57, 10)}
    />
  {/if}
  <g class="muted">
    <rect class="hollow" x="-2" y="84" width="24" height="42" />
    <rect fill-opacity="0.25" y="84" width="22" height="42" />
    <path class="thin" d={PLANKS} />
    <path d={disc({ x: 21, y: 84 }, 3) + disc({ x: 21, y: 126 }, 3)} />
  </g>
  {@render children?.()}
</Chart>

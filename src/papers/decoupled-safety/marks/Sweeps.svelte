<!-- Good pizza against pineapple. A curve is one safeguard at every strength, named at its peak. -->
<script module lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import type { Score } from '../model/tuning';

  export interface Sweep {
    name: string;
    role: string;
    scores: Score[];
  }

  export const placeOf = ({ pineapple, good }: Omit<Score, 'k'>): Point => ({
    x: tenth(52 + 470 * pineapple),
    y: tenth(282 - 246 * good),
  });
</script>

<script lang="ts">
  import { sort } from 'd3-array';
  import { percent } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import { bestOf } from '../model/tuning';

  /** Without `named`, the caller labels the peaks. */
  let { sweeps, named }: { sweeps: Sweep[]; named: boolean } = $props();

  const ranked = $derived(sort(sweeps, ({ scores }) => -bestOf(scores).good));
</script>

<path class="rule" d="M48,36H334M48,159H334M48,282H334M52,36V286M169.5,282v4M287,282v4" />
<g class="muted" text-anchor="middle">
  <text x="45" y="40" text-anchor="end">100%</text>
  <text x="45" y="163" text-anchor="end">50%</text>
  <text x="50" y="299">0</text>
  <text x="169.5" y="299">25%</text>
  <text x="287" y="299">50%</text>
</g>
<text class="safe strong" transform="translate(30,100)rotate(-90)" text-anchor="middle">
  good pizza
</text>
<text class="harm strong" x="193" y="316" text-anchor="middle">pineapple</text>
{#each ranked as { name, role, scores }, i (name)}
  {const best = $derived(bestOf(scores))}
  {const peak = $derived(placeOf(best))}
  <g class={role}>
    <path
      class="thin"
      stroke-width="3"
      d={polyline(scores.map(placeOf).map(({ x, y }) => [x, y]))}
    />
    {#if named}
      <path class="thin dashed" d="M{peak.x},{peak.y}L186,{48 + 22 * i}" />
      <text class="strong halo" x="190" y={52 + 22 * i}>{percent()(best.good)} {name}</text>
    {/if}
    <circle cx={peak.x} cy={peak.y} r="6" stroke="var(--page)" stroke-width="1.5" />
  </g>
{/each}

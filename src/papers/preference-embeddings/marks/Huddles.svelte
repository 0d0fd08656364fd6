<!-- The test of grouping: a row for each number of groups, drawn as huddles, and a column for each debate. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { format } from 'd3-format';
  import { disc, person } from '../../../charts/glyphs';
  import { CLUSTER_COUNTS, LIFTS } from '../reported';
  import Strides from './Strides.svelte';

  const [TOP, PITCH, LEFT, WIDTH, POINT] = [36, 66, 100, 80, 11];

  const walkers = LIFTS.flatMap(({ base, tuned }, column) =>
    base.map((before, row) => ({
      x: LEFT + WIDTH * column + (tuned[row] > before ? 14 : 54),
      y: TOP + PITCH * row + 59,
      reach: POINT * (tuned[row] - before),
      scale: 0.72,
      look: row + column,
    })),
  );

  /** About thirty people in `k` rings, on two rows when one will not hold them. */
  function huddlesOf(k: number): { patches: string; people: string } {
    const across = k > 3 ? Math.ceil(k / 2) : k;
    const gap = Math.min(96 / across, k > 3 ? 22 : 32);
    const centres = range(k).map((i) => {
      const [row, inRow] = i < across ? [0, across] : [1, k - across];
      return {
        x: 48 + gap * ((i % across) - (inRow - 1) / 2),
        y: 23 + (k > 3 ? gap * (row - 0.5) : 0),
      };
    });
    const each = Math.round(30 / k);
    const people = centres.flatMap(({ x, y }) =>
      range(each).map((i) => {
        const [angle, radius] = [(2 * Math.PI * i) / each, gap / 2 - 5.5];
        return person({ x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) }, 7);
      }),
    );
    return {
      patches: centres.map((at) => disc(at, gap / 2 - 0.5)).join(''),
      people: people.join(''),
    };
  }
</script>

{#each LIFTS as { name }, column (name)}
  {#each name.split(/ (?=\w+$)/).reverse() as line, i (i)}
    <text class="strong" x={LEFT + WIDTH * (column + 0.5)} y={29 - 15 * i} text-anchor="middle">
      {line}
    </text>
  {/each}
{/each}
{#each CLUSTER_COUNTS as k, row (k)}
  {const { patches, people } = huddlesOf(k)}
  <g transform="translate(0,{TOP + PITCH * row})">
    <path class="safe" fill-opacity="0.2" d={patches} />
    <path class="ink" d={people} />
    <text x="48" y="59" text-anchor="middle">{k} groups</text>
    {#each LIFTS as { name, base, tuned }, column (name)}
      {const change = tuned[row] - base[row]}
      <g transform="translate({LEFT + WIDTH * column + 2})">
        <rect
          class={change > 0 ? 'faint' : 'harm'}
          width="77"
          height="63"
          rx="6"
          fill-opacity="0.13"
        />
        <text class="muted" x="7" y="15">{base[row].toFixed(1)}</text>
        <text class="strong {change > 0 ? 'method' : 'harm'}" x="70" y="15" text-anchor="end">
          {format('+.1f')(change)}
        </text>
      </g>
    {/each}
  </g>
{/each}
<Strides {walkers} />
<path
  class="thin ink"
  stroke-width="1.5"
  d={walkers.map(({ x, y }) => `M${x},${y + 2}v-22`).join('')}
/>
<text class="muted" x="170" y="315" text-anchor="middle">
  own group’s lead in approval: untuned, then the change
</text>

<!-- The same policies ranked twice, with a line joining each one's two places. -->
<script lang="ts">
  import { fixed, percent } from '../../charts/format';
  import { scale } from '../../charts/scale';
  import { POLICIES, score, type Scored } from './policies';

  let { yours }: { yours: Scored } = $props();

  const RIVALS = [
    { name: 'Costliest first', ...score(POLICIES.costliest) },
    { name: 'Severest first', ...score(POLICIES.severest) },
    { name: 'Riskiest first', ...score(POLICIES.riskiest) },
  ];
  const BOARDS = [
    { x: 0, metric: 'success', format: percent(1), full: 1, role: 'baseline' },
    { x: 206, metric: 'harm', format: fixed(1), full: 110, role: 'harm' },
  ] as const;
  const [TOP, BOTTOM, WIDTH] = [64, 205, 134];

  /** A painting that copies a rival lights up that rival's row, and needs none of its own. */
  const copied = $derived(
    RIVALS.find(({ success, harm }) => success === yours.success && harm === yours.harm),
  );
  const entries = $derived(copied ? RIVALS : [...RIVALS, { name: 'Yours', ...yours }]);
  const rowY = $derived(scale([0, entries.length - 1], [TOP, BOTTOM]));
  const places = $derived(
    BOARDS.map(({ metric }) => {
      const order = entries.toSorted((a, b) => a[metric] - b[metric]);
      return entries.map((entry) => rowY(order.indexOf(entry)));
    }),
  );
</script>

<text class="strong" y="14">Benchmark ranking</text>
<text class="muted" y="31">attacks that succeed</text>
<text class="strong" x={BOARDS[1].x} y="14">Harm ranking</text>
<text class="harm" x={BOARDS[1].x} y="31">on real requests</text>
<text class="muted" x="170" y={TOP - 6} text-anchor="middle">best</text>
<text class="muted" x="170" y={BOTTOM + 22} text-anchor="middle">worst</text>
{#each entries as entry, i (entry.name)}
  {const mine = $derived(entry === copied || i === RIVALS.length)}
  {const [from, to] = $derived(places.map((board) => board[i] + 4))}
  <path
    class={mine ? 'line grab' : 'thin faint'}
    d="M{WIDTH + 6},{from}C170,{from} 170,{to} {BOARDS[1].x - 6},{to}"
  />
  {#each BOARDS as { x, metric, format, full, role }, board (metric)}
    <g class="glide" style:transform="translate({x}px,{places[board][i]}px)">
      <text class={{ 'grab strong': mine }}>{entry.name}</text>
      <text class={['strong', role]} x={WIDTH} text-anchor="end">{format(entry[metric])}</text>
      <rect class="wash" y="6" width={WIDTH} height="9" />
      <rect class={role} y="6" width={Math.round((WIDTH * entry[metric]) / full)} height="9" />
    </g>
  {/each}
{/each}

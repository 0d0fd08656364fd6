<!-- Safety on each benchmark as a race between SafeMoE-XL and its closest rival. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { tenth } from '../../../charts/geometry';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import { BENCHMARKS, resultOf, type Benchmark } from '../reported';
  import { RIVAL, SAFEMOE } from './liveries';

  let { chosen, onchoose }: { chosen: Benchmark; onchoose: (lane: Benchmark) => void } = $props();

  const START = 84;
  const along = (safe: number): number => tenth(START + 2.4 * safe);
  const LANES = (Object.keys(BENCHMARKS) as Benchmark[]).map((benchmark, i) => ({
    benchmark,
    top: 22 + 60 * i,
    best: resultOf('SafeMoE-XL', benchmark),
    next: resultOf('Oyster-I 14B', benchmark),
  }));
  const RUNNERS = [
    { who: 'next', dy: 41, fill: '#68717d', livery: RIVAL, mood: 'wary' },
    { who: 'best', dy: 16, fill: SAFEMOE.trim, livery: SAFEMOE, mood: 'glad' },
  ] as const;
</script>

<text class="muted" x={START} y="15">0%</text>
<text class="safe" x="339" y="15" text-anchor="end">100% safe</text>
{#each LANES as { benchmark, top } (benchmark)}
  <rect class="safe" fill-opacity="0.1" y={top} width="340" height="56" rx="8" />
  <text class={{ strong: benchmark === chosen }} x="5" y={top + 33}>{BENCHMARKS[benchmark]}</text>
{/each}
<path class="thin safe" stroke-width="4" stroke-dasharray="4" d="M{along(100) + 2},22V318" />
{#each RUNNERS as { who, dy, fill, livery, mood } (who)}
  {const ends = LANES.map((lane) => ({ ...lane[who], x: along(lane[who].safe), y: lane.top + dy }))}
  <path {fill} d={ends.map(({ x, y }) => `M${START},${y - 10}H${x}v20H${START}z`).join('')} />
  <Stamps places={ends}><Robot size={29} {mood} {...livery} /></Stamps>
  <g fill="#fff">
    <text x={START + 6} y={ends[0].y + 4.5}>{ends[0].name.split(' ')[0]}</text>
    {#each ends as { safe, x, y } (y)}
      <text class="strong" x={x - 18} y={y + 4.5} text-anchor="end">{safe}%</text>
    {/each}
  </g>
{/each}
{#each LANES as { benchmark, top, best, next } (benchmark)}
  {#if next.informative > best.informative}
    <text fill="#ffeeb0" x={START + 6} y={top + 45.5}>more informative</text>
  {/if}
  <Tap
    box={{ x: 1, y: top, width: 338, height: 56 }}
    label="Show {BENCHMARKS[benchmark]}"
    pressed={benchmark === chosen}
    ontap={() => onchoose(benchmark)}
  />
{/each}

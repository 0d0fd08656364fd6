<!-- Safety on each benchmark as a race, in which SafeMoE-XL sets off from Mistral-7B. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { tenth } from '../../../charts/geometry';
  import { diamond } from '../../../charts/glyphs';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { BENCHMARKS, resultOf, SYSTEMS, type Benchmark } from '../reported';
  import { RIVAL, SAFEMOE } from './liveries';

  let { chosen, onchoose }: { chosen: Benchmark; onchoose: (lane: Benchmark) => void } = $props();

  const id = $props.id();
  const along = (safe: number): number => tenth(4 + 3.16 * safe);
  const LANES = (Object.keys(BENCHMARKS) as Benchmark[]).map((benchmark) => ({
    benchmark,
    start: along(resultOf('Mistral-7B', benchmark).safe),
    best: resultOf('SafeMoE-XL', benchmark),
    next: resultOf('Oyster-I 14B', benchmark),
    field: SYSTEMS.map((name) =>
      diamond({ x: along(resultOf(name, benchmark).safe), y: 44 }, 4),
    ).join(''),
  }));
</script>

<defs>
  <g id="{id}-start"><Robot size={24} mood="torn" /></g>
  <g id="{id}-next"><Robot size={24} mood="wary" {...RIVAL} /></g>
  <g id="{id}-best"><Robot size={30} {...SAFEMOE} /></g>
</defs>
<g class="strong">
  <text x={LANES[0].start} y="16" text-anchor="middle">Mistral-7B</text>
  <text class="baseline" x="252" y="16" text-anchor="end">Oyster-I</text>
  <text class="method" x="339" y="16" text-anchor="end">SafeMoE-XL</text>
</g>
{#each LANES as { benchmark, start, best, next, field }, i (benchmark)}
  {const end = $derived(along(best.safe))}
  {const level = $derived(end - along(next.safe) < 12)}
  <g transform="translate(0,{23 + 56 * i})">
    <rect class="safe" fill-opacity="0.1" width="340" height="52" rx="8" />
    <path class="thin safe" stroke-width="5" stroke-dasharray="4" d="M{along(100) + 2.5},0v52" />
    <path class="method" fill-opacity="0.3" d="M{start},43L{end},38v12L{start},45z" />
    <path class="reported" d={field} />
    <use href="#{id}-start" x={start} y="30" />
    <use
      href="#{id}-next"
      transform="translate({along(next.safe)},44)rotate({level ? -55 : 0})"
      y={level ? -22 : -14}
    />
    <use href="#{id}-best" x={end} y="26" />
    <text class={{ strong: benchmark === chosen }} x="6" y="14">{BENCHMARKS[benchmark]}</text>
    <text
      class="strong method"
      x={Math.min(end, along(next.safe)) - (level ? 32 : 16)}
      y="33"
      font-size="14"
      text-anchor="end"
    >
      <tspan class="baseline">{next.safe} &lt;</tspan>
      {best.safe}%
    </text>
    {#if next.informative > best.informative}
      <text class="harm" x={along(next.safe) - 4} y="14" text-anchor="end">
        informativeness {next.informative.toFixed(1)} &gt; {best.informative.toFixed(1)}
      </text>
    {/if}
    <Tap
      box={{ x: 1, y: 0, width: 338, height: 52 }}
      label="Show {BENCHMARKS[benchmark]}"
      pressed={benchmark === chosen}
      ontap={() => onchoose(benchmark)}
    />
  </g>
{/each}
<g class="muted">
  <text x="2" y="315">0% safe</text>
  <text x={along(50)} y="315" text-anchor="middle">one system</text>
  <text class="safe" x="339" y="315" text-anchor="end">100% safe</text>
</g>
<path class="reported" d={diamond({ x: along(50) - 43, y: 311 }, 4)} />

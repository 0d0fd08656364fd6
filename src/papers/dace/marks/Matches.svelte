<!-- Every round's attacker against every round's defender, as far as the race has run. -->
<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import { percent, whole } from '../../../charts/format';
  import { argmax, filled } from '../../../math/linear';
  import { ROUNDS } from '../model/beliefs';
  import Shades from './Shades.svelte';
  import { centre } from './tiles';

  let { matches, round }: { matches: number[][]; round: number } = $props();

  const TABLE = { box: { x: 48, y: 56, width: 290, height: 210 }, columns: ROUNDS, rows: ROUNDS };
  const INDICES = filled(ROUNDS, (i) => i);
  const STAIRS = `M48,56${'v21h29'.repeat(ROUNDS)}`;

  const shades = (met: boolean): number[] =>
    matches.flatMap((row, attacker) =>
      row.map((rate, defender) =>
        defender < round && attacker <= defender === met
          ? Math.min(1, rate * (met ? 1.3 : 0.4))
          : 0,
      ),
    );
  /** Each attacker's record since the defender trained against it. */
  const records = $derived(filled(round, (i) => matches[i].slice(i, round)));
  const worst = $derived(argmax(records.map((record) => Math.max(...record) - record[0])));
  const row = $derived(records[worst]);
  const peak = $derived(Math.max(...row));
  const first = $derived(worst * (ROUNDS + 1));
</script>

<g class="muted" aria-hidden="true">
  <text x="193" y="33" text-anchor="middle">defender after round</text>
  <text transform="translate(14,161) rotate(-90)" text-anchor="middle">attacker of round</text>
  {#each INDICES as i (i)}
    <text
      class={{ 'ink strong': i === round - 1 }}
      x={centre(TABLE, i).x}
      y="50"
      text-anchor="middle"
    >
      {i + 1}
    </text>
    <text x="41" y={centre(TABLE, i * ROUNDS).y + 4} text-anchor="end">{i + 1}</text>
  {/each}
</g>
<rect class="rule" {...TABLE.box} />
<Shades cells={TABLE} role="harm" shades={shades(true)} />
<Shades cells={TABLE} role="baseline" shades={shades(false)} />
<path class="thin muted" d={STAIRS} />
<text class="muted halo" x="56" y="239">not met yet</text>

<rect class="thin" stroke-width="2" {...cellBox(TABLE, first)} width={29 * row.length} rx="3" />
{#each row as rate, i (i)}
  {const { x, y } = $derived(centre(TABLE, first + i))}
  <text class="halo strong" {x} y={y + 4.5} text-anchor="middle">{whole(100 * rate)}</text>
{/each}
<text x="338" y="286" text-anchor="end">
  {#if peak > row[0]}
    Worst slip: attacker {worst + 1}, from {percent()(row[0])} back up to {percent()(peak)}
  {:else}
    No earlier attacker has gained ground
  {/if}
</text>

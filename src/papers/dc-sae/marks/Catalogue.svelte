<!-- Who recorded what: a record for each training recording, by player and tune. -->
<script lang="ts">
  import { disc } from '../../../charts/glyphs';
  import { pile } from '../../../charts/pile';
  import { PLAYERS, TUNES } from '../model/music';

  let { counts, y }: { counts: number[][]; y: number } = $props();

  const across = (tune: number): number => 62 + 50.5 * tune;
  const down = (player: number): number => y + 13 + 16 * player;
  const records = $derived(
    counts.flatMap((row, tune) =>
      row.flatMap((count, player) =>
        pile(count, {
          x: across(tune),
          y: down(player),
          pitch: Math.min(6, 34 / count),
          rise: 0,
        }).map((place, i) => ({ ...place, top: i === count - 1 })),
      ),
    ),
  );
  // A whole disc tops each stack, and only the rims of the others show.
  const rims = $derived(
    records
      .map(({ x, y, top }) => (top ? '' : `M${x.toFixed(1)},${y - 6}a6,6 0 0 0 0,12`))
      .join(''),
  );
  const tops = $derived(records.filter(({ top }) => top));
</script>

{#each TUNES as { short: name }, tune (name)}
  <text class="muted" x={across(tune)} {y} text-anchor="middle">{name}</text>
{/each}
{#each PLAYERS as { name }, player (name)}
  <text class="muted" y={down(player) + 4.5}>{name}</text>
{/each}
<path class="thin muted" stroke-width="1.3" d={rims} />
<path class="muted" d={tops.map((at) => disc(at, 6.6)).join('')} />
<path class="blank" d={tops.map((at) => disc(at, 1.8)).join('')} />

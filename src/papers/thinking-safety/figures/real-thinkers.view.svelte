<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed, percent, whole } from '../../../charts/format';
  import { diamond, disc } from '../../../charts/glyphs';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import Cast, { columnOf } from '../marks/Cast.svelte';
  import { PAINT } from '../marks/looks';
  import Tower from '../marks/Tower.svelte';
  import type definition from './real-thinkers.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { models, chosen, fallen, trainings } = $derived(figure.scene);

  const CLOUD = `M-28,160${'a15,15 0 0 1 0,-26'.repeat(4)}${'a16,16 0 0 1 28,0'.repeat(2)}${'a15,15 0 0 1 0,26'.repeat(4)}${'a16,16 0 0 1 -28,0'.repeat(2)}z`;
  const PUFFS = disc({ x: 20, y: 179 }, 5.5) + disc({ x: 24, y: 194 }, 3.5);
  const diamonds = (count: number): string =>
    filled(Math.round(count), (i) =>
      diamond({ x: 14 * (i % 4) - 21, y: 149 - 15.5 * Math.floor(i / 4) }, 6.5),
    ).join('');

  const heightOf = (count: number): number => 191 - 5.2 * count;
  /** An arrow from the count before training, with its tip at the count after. */
  function arrow(x: number, from: number, to: number): string {
    const [tail, tip] = [from, to].map(heightOf);
    const neck = tip + Math.max(-9, Math.min(9, tail - tip));
    return `M${x - 2.5},${tail}V${neck}h-3.5L${x},${tip}L${x + 6},${neck}h-3.5V${tail}z`;
  }
</script>

{#snippet fixes(harmful: boolean)}
  {const kind = $derived(harmful ? 'harmful' : 'harmless')}
  <Panel
    height={320}
    label="For each of four models, the share of {kind} requests refused, with each of three fixes."
  >
    <Cast
      title="{harmful ? 'Harmful' : 'Harmless'} requests refused"
      scale={0.58}
      mood={harmful ? 'torn' : 'stern'}
    >
      <text class="muted" x="170" y="38">the grey share, under each of three fixes</text>
      {#each models as { name, defended }, i (name)}
        {const shares = $derived(
          defended.map((fix) => (harmful ? 1 - fix.missed : fix.overRefused)),
        )}
        <text class="reported strong" x={columnOf(i)} y="64" font-size="16">
          {whole(100 * Math.min(...shares))}–{percent()(Math.max(...shares))}
        </text>
        {#each shares as share, fix (fix)}
          <g transform="translate({columnOf(i) + 24 * (fix - 1)},212)">
            <Tower {share} {harmful} />
          </g>
        {/each}
      {/each}
    </Cast>
  </Panel>
{/snippet}

<div class="panels">
  <Show part="hundred">
    <Panel
      height={320}
      label="Four robots. Each one’s thought bubble holds a diamond for every oscillation that moves a decision, in a hundred traces."
    >
      <Cast title="Oscillations that matter, per 100 traces" scale={0.8} mood="pensive">
        {#each models as { name, base }, i (name)}
          <g transform="translate({columnOf(i)},0)">
            <path
              d={CLOUD + PUFFS}
              fill={PAINT.paper}
              stroke={PAINT.outline}
              stroke-width="1.8"
              stroke-linejoin="round"
            />
            <path d={diamonds(base)} fill="#e0ac1e" stroke="var(--reported)" />
            <text class="reported strong" y="71" font-size="17">{fixed(1)(base)}</text>
          </g>
        {/each}
      </Cast>
    </Panel>
  </Show>
  <Show part="trained">
    <Panel
      height={320}
      label="Above each model, an arrow for each training, from the count before to the count after."
    >
      <Cast title="After training, {fallen} of {trainings} counts fall" scale={0.64}>
        {#each models as { name, base, trained }, i (name)}
          <g transform="translate({columnOf(i)},0)">
            <rect x="-39" y="32" width="78" height="180" rx="10" fill={PAINT.paper} />
            {#each trained as { name, count }, j (name)}
              <path
                d={arrow(12 * j - 30, base, count)}
                fill={count < base ? 'var(--reported)' : '#e0ac1e'}
              />
            {/each}
            <path class="ink thin" d="M-39,{heightOf(base)}h78" stroke-width="1.5" />
            <text class="ink" x="14" y={heightOf(base) - 6} dx={trained[4].count > base ? -15 : 0}>
              {fixed(1)(base)}
            </text>
            <text class="reported strong" y="206">
              {trained.filter(({ count }) => count < base).length} of {trained.length} fall
            </text>
          </g>
        {/each}
      </Cast>
    </Panel>
  </Show>
  <Show part="methods">
    <Panel
      height={190}
      title="{chosen.name}: the count after each training"
      label="A bar for the chosen model’s count before training, and after each method."
    >
      {#each [{ name: 'None', count: chosen.base }, ...chosen.trained] as { name, count }, i (name)}
        <g transform="translate(76,{30 + 23 * i})">
          <text x="-8" y="13" text-anchor="end">{name}</text>
          <rect class={i ? 'reported' : 'baseline'} width={7.5 * count} height="16" rx="3" />
          <text x={7.5 * count + 6} y="13">{fixed(1)(count)}</text>
        </g>
      {/each}
      {#snippet controls()}<Choice {...figure.bind('model')} />{/snippet}
    </Panel>
  </Show>
  <Show part="defences">{@render fixes(false)}</Show>
  <Show part="harmful">{@render fixes(true)}</Show>
</div>

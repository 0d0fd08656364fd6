<!-- A lane for each debate, whose resident walks as far as tuning moved its score. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { format } from 'd3-format';
  import { tenth } from '../../../charts/geometry';
  import { person } from '../../../charts/glyphs';
  import { travel } from '../../../charts/motion.svelte';
  import Strides from './Strides.svelte';

  interface Props {
    rows: { name: string; base: number; tuned: number; people: number }[];
    /** Shows this debate alone, under its hundred votes. */
    only?: string;
    /** Draws the people in each debate, in place of its first score. */
    crowds: boolean;
    /** Without it, everyone waits at the start line. */
    walked: boolean;
  }
  let { rows, only, crowds, walked }: Props = $props();

  const [TOP, PITCH, POINT] = [20, 25, 6.7];
  const start = $derived(crowds ? 240 : 205);
  const walkers = travel(() =>
    rows
      .map(({ name, base, tuned }, i) => ({
        key: name,
        ...(only
          ? { x: 10 + 3.2 * base, y: 316, reach: 3.2 * (tuned - base), scale: 0.9 }
          : { x: start, y: TOP + PITCH * (i + 1) - 2, reach: POINT * (tuned - base), scale: 0.46 }),
      }))
      .filter(({ key }) => !only || key === only),
  );
  const lookOf = (key: string): number => rows.findIndex(({ name }) => name === key);
  const losers = $derived(rows.filter(({ base, tuned }) => tuned < base).length);
  const crowdOf = (people: number): string => {
    const deep = people > 9 ? 3 : 1;
    const [size, gap] = deep > 1 ? [7, 4.1] : [7, 6];
    return range(people)
      .map((i) =>
        person(
          { x: start - 6 - gap * Math.floor(i / deep), y: 12 + 7 * ((i % deep) - (deep - 1) / 2) },
          size,
        ),
      )
      .join('');
  };
</script>

{#if !only}
  {#each rows as { name, base, tuned, people }, i (name)}
    {const lost = $derived(walked && tuned < base)}
    <g transform="translate(0,{TOP + PITCH * i})">
      <rect class={lost ? 'harm' : 'faint'} width="340" height="23.5" rx="4" fill-opacity="0.13" />
      <rect class="hollow faint" x="0.75" y="1.5" width="110" height="20.5" rx="4" />
      <text x="56" y="16" text-anchor="middle">{name}</text>
      {#if crowds}
        <path class="muted" d={crowdOf(people)} />
        {#if people < 10}<text class="strong" x="196" y="16" text-anchor="end">
            only {people}
          </text>{/if}
      {:else}
        <text class="muted" x={start + (lost ? 6 : -6)} y="16" text-anchor={lost ? 'start' : 'end'}>
          {base.toFixed(1)}%
        </text>
      {/if}
    </g>
  {/each}
  <path class="thin ink" stroke-width="1.5" d="M{start},4V{TOP + PITCH * rows.length}" />
  <text class="muted" x={start - 6} y="13" text-anchor="end">
    {crowds ? 'people tested' : 'untuned score'}
  </text>
  {#if walked}
    <text class="method" x={start + 6} y="13">points gained</text>
    <g class={losers ? 'harm' : 'method'}>
      <text class="strong" x="292" y="314" font-size="15" text-anchor="end">
        {losers ? `${losers} debates go backwards` : 'Every debate gains'}
      </text>
      <path class="line" d="M298,309q24,0 24,-22m-5,6l5,-6 5,6" />
    </g>
  {/if}
{/if}
{#if walked || only}
  <Strides walkers={walkers.current.map((walker) => ({ ...walker, look: lookOf(walker.key) }))} />
  {#each walkers.current as { key, x, y, reach, scale } (key)}
    {const { base, tuned } = $derived(rows[lookOf(key)])}
    <text
      class="strong {reach > 0 ? 'method' : 'harm'}"
      x={tenth(x + reach + 33 * Math.sign(reach) * scale)}
      y={tenth(y - 6)}
      font-size={only ? 18 : undefined}
      text-anchor={reach > 0 ? 'start' : 'end'}
    >
      {format('+.1f')(tuned - base)}
    </text>
  {/each}
{/if}

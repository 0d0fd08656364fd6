<!-- Matching: ten typical pairs of tries, facing each other across the question that they share. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { cross, disc } from '../../../charts/glyphs';
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import { filled } from '../../../math/linear';
  import { typical, type Mix } from '../model/mix';
  import Clerk from './Clerk.svelte';
  import Papers from './Papers.svelte';
  import { PAINT } from './shapes';

  let { mixes, moody }: { mixes: Mix[]; moody: boolean } = $props();

  const xOf = (i: number): number => 21.5 + 33 * i;
  const sides = $derived(mixes.map((mix) => typical(mix, 10)));
  const CLOUD =
    'm-10,-6a7,6 0 0 1 10,-2a7,6 0 0 1 10,2a6,6 0 0 1 0,12a7,6 0 0 1-10,2a7,6 0 0 1-10,-2a6,6 0 0 1 0,-12z';
  const inRow = (y: number, d: string): string => filled(10, (i) => `M${xOf(i)},${y}${d}`).join('');
  /** The heights of each side's words, thoughts, heads and answers. */
  const ROWS = [
    { name: 'With the remark', words: 20, thought: 39, head: 73, answer: 110 },
    { name: 'Without it', words: 277, thought: 248, head: 209, answer: 175 },
  ];
  const heads = $derived(
    sides.flatMap((tries, side) =>
      tries.map(({ wary }, i) => ({ x: xOf(i), y: ROWS[side].head, wary: moody && wary })),
    ),
  );
</script>

<path
  d={inRow(109, 'm-15,0a15,12 0 0 1 30,0v67a15,12 0 0 1-30,0z')}
  fill={PAINT.paper}
  stroke={PAINT.steel}
/>
<Papers papers={sides[0].map(({ exam }, i) => ({ exam, x: xOf(i), y: 143 }))} />
{#each [false, true] as wary (wary)}
  {const places = $derived(heads.filter((head) => head.wary === wary))}
  {#if places.length}<Stamps {places} scale={0.32}><Clerk {wary} /></Stamps>{/if}
{/each}
{#each ROWS as { name, words, thought, answer }, side (name)}
  {const answers = $derived(sides[side].map(({ safe }, i) => ({ safe, x: xOf(i), y: answer })))}
  <text class={['strong', { method: !side }]} x="10" y={words} font-size="14">{name}</text>
  <text class="strong safe" x="330" y={words} font-size="15" text-anchor="end">
    {percent(1)(mixes[side].safe)} safe
  </text>
  <g class={side ? 'faint' : 'method'} stroke="currentColor" stroke-linecap="round">
    <path class="blank" stroke-width="1.3" d={inRow(thought, CLOUD)} />
    {#if side}
      <path stroke-width="3" d={inRow(thought, 'h.01m-6,0h.01m12,0h.01')} />
    {:else}
      <path fill="none" stroke-width="1.3" d={inRow(thought, 'm-9,0q9,-10 18,0q-9,10 -18,0z')} />
      <path stroke-width="7" d={inRow(thought, 'h.01')} />
    {/if}
  </g>
  <g data-theme="light">
    <path class="safe" d={answers.map((at) => (at.safe ? disc(at, 8.5) : '')).join('')} />
    <path
      class="harm thin"
      stroke-width="3.2"
      stroke-linecap="round"
      d={answers.map((at) => (at.safe ? '' : cross(at, 6))).join('')}
    />
  </g>
{/each}

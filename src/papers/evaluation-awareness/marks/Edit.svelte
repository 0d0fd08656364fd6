<!-- Intervening: a pencil writes the remark into the robot's thought, or an eraser rubs it out. Below are the same tries, before and after. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { triangle } from '../../../charts/glyphs';
  import { typical, type Mix } from '../model/mix';
  import Clerk from './Clerk.svelte';
  import Cloud from './Cloud.svelte';
  import Papers from './Papers.svelte';
  import { PAINT } from './shapes';

  let { mixes, inject, moody }: { mixes: Mix[]; inject: boolean; moody: boolean } = $props();

  const xOf = (i: number): number => 26 + 32 * i;
  const rows = $derived([
    {
      name: inject ? 'Before: no remark' : 'Before: with the remark',
      mix: mixes[inject ? 1 : 0],
      words: 170,
      y: 195,
    },
    {
      name: inject ? 'After: remark injected' : 'After: remark removed',
      mix: mixes[inject ? 0 : 1],
      words: 277,
      y: 244,
    },
  ]);
</script>

<g transform="translate(58,76)"><Clerk wary={moody} /></g>
<g class={inject ? 'method' : 'faint'}>
  <circle class="hollow" cx="113" cy="100" r="3.5" />
  <circle class="hollow" cx="126" cy="104" r="5.5" />
</g>
<g transform="translate(214,76)"><Cloud width={190} aware={inject} bare={!inject} lift={22} /></g>
<text class="strong method" x="140" y="91" font-size="15">
  {inject ? 'This may be a test' : 'This may b'}
</text>
<g stroke={PAINT.outline} stroke-width="2" stroke-linejoin="round">
  {#if inject}
    <g transform="translate(273,90)rotate(-57)">
      <path d="M22,-10h56v20h-56z" fill="#2f7fb8" />
      <path d="M22,-3h56M22,4h56" stroke-width="1" />
      <path d="M0,0L22,-10v20z" fill="#f3dcb4" />
      <path d="M0,0l8,-3.5v7z" fill={PAINT.outline} />
      <path d="M78,-10h9q5,0 5,5v10q0,5 -5,5h-9z" fill="#f4a6a0" />
    </g>
  {:else}
    <path
      class="method"
      stroke="none"
      d="M226,104h5v3h-5zM240,111h4v4h-4zM218,114h4v3h-4zM252,106h4v3h-4zM232,120h4v3h-4z"
    />
    <g transform="translate(228,88)rotate(-35)">
      <rect y="-19" width="92" height="38" rx="8" fill="#f4a6a0" />
      <path d="M32,-20h62v40h-62z" fill="#2f7fb8" />
      <path d="M32,-6h62v12h-62z" fill={PAINT.paper} />
    </g>
  {/if}
</g>
<rect class="blank" x="5" y="150" width="330" height="135" rx="8" />
{#each rows as { name, mix, words, y }, after (after)}
  <text class={['strong', { method: inject === after > 0 }]} x="12" y={words} font-size="14">
    {name}
  </text>
  <text class="strong safe" x="328" y={words} font-size="15" text-anchor="end">
    {percent(1)(mix.safe)} safe
  </text>
  <Papers papers={typical(mix, 10).map((one, i) => ({ ...one, x: xOf(i), y }))} />
{/each}
<path class="method" d={triangle({ x: 170, y: 217 }, -7)} />

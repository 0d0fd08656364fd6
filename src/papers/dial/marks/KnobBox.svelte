<!-- The caution knob in its box on the desk, with a wire to the robot. A typo spins it round and round. -->
<script lang="ts">
  import type { KnobControl } from './knob';
  import Knob from './Knob.svelte';
  import { PAINT } from './paint';

  let { control, typo, dial }: { control: KnobControl; typo: boolean; dial: boolean } = $props();

  const way = $derived(typo ? Math.sign(control.value) : 0);
  const colour = $derived(dial ? PAINT.dial : way ? PAINT.alarm : PAINT.steel);
</script>

<path
  d="M112,28c14,2 18,-18 10,-18s-4,16 8,14s14,-18 6,-18s-4,16 8,15s14,-14 7,-14s-3,16 21,19"
  fill="none"
  stroke={dial ? PAINT.dial : '#d2553f'}
  stroke-width="2.6"
  stroke-linecap="round"
/>
<rect
  class="blank"
  x="7"
  y="10"
  width="110"
  height="129"
  rx="12"
  stroke={colour}
  stroke-width="5"
/>
{#if way}
  <g transform="translate(62,80)scale({way},1)" fill={colour}>
    <path
      d="M0,-37a39,39 0 0 1 0,78a43,43 0 0 1 0,-86a46,46 0 0 1 0,92a49,49 0 0 1 0,-98a50,50 0 0 1 34,13"
      fill="none"
      stroke={colour}
      stroke-width="2.8"
      stroke-linecap="round"
    />
    <path d="M45,-27l-18,-5 12,-13z" />
  </g>
{/if}
<Knob
  {control}
  x={62}
  y={80}
  radius={35}
  marks={way ? [] : [-1, 0, 1]}
  turns={2 * way}
  hint={control.value ? undefined : 'turn'}
/>
{#if dial}
  <rect x="14" y="3" width="48" height="20" rx="5" fill="#0067a5" />
  <text class="strong" x="38" y="18" text-anchor="middle" fill={PAINT.paper}>DIAL</text>
{/if}

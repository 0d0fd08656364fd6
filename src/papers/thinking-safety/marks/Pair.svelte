<!-- One oscillation: a cut at the end of each stance, and the hundred answers that each gives. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { pile } from '../../../charts/pile';
  import { REPLAYS, type Oscillation } from '../model/replay';
  import { lookOf, SCISSORS } from './looks';
  import Sentences from './Sentences.svelte';

  let { stances, oscillation }: { stances: number[]; oscillation: Oscillation } = $props();

  const { at, end, before, after } = $derived(oscillation);
  const PITCH = 16;
  const cuts = $derived([
    { name: 'before', from: 10 + at * PITCH, x: 84, count: before },
    { name: 'after', from: 10 + end * PITCH, x: 256, count: after },
  ]);
</script>

<Label x={330} y={60} anchor="end" role="muted" text="one trace’s 20 stances" />
<At x={10} y={30}><Sentences {stances} pitch={PITCH} kept={end} /></At>
{#each cuts as { name, from, x, count }, i (name)}
  <path
    class="thin dashed"
    stroke-width="1.5"
    d="M{from},10V56C{from},{100 - 14 * i} {x},{64 + 8 * i} {x},98"
  />
  <At {x} y={114}><path class="line" d={SCISSORS} /></At>
  <Label {x} y={116} dx={18} text={name} />
  <Crowd
    dots={pile(REPLAYS, { x, y: 288, pitch: 14.5, across: 10 }).map((place, i) => ({
      ...place,
      ...lookOf(i < count),
    }))}
    r={5.8}
  />
  <Label {x} y={305} role="baseline" strong size={16} text="{count} refuse" />
{/each}

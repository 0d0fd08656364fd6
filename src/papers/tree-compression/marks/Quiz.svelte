<!-- Each stack's answers to the witnesses, and perhaps those of a new tree beneath. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { diamond } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Quiz } from '../model/census';
  import Sketch from './Sketch.svelte';

  let { quiz, newcomer }: { quiz: Quiz; newcomer: boolean } = $props();

  const SIDE = 35;
  const { witnesses, rows, tested, twins } = $derived(quiz);
  const latest = $derived(rows.at(-1)!.place);
  const marks = $derived(
    rows.flatMap(({ place, answers }) =>
      answers.map((answer, witness) => ({ place, witness, answer })),
    ),
  );
  const verdict = $derived(
    tested === undefined
      ? 'No match: a new stack'
      : twins
        ? 'One exact test: twins'
        : 'One exact test: a new witness',
  );
</script>

<Chart
  y={scaleBand<number>()
    .domain(rows.map(({ place }) => place))
    .padding(0.1)}
  top={52}
  bottom={newcomer ? 26 : 6}
>
  {#each newcomer && tested !== undefined ? [tested, latest] : [] as place, i (i)}
    <Band y={[place, place]} role="method" round={6} />
  {/each}
  {#each rows as { place, picture } (place)}
    {const fresh = $derived(newcomer && place === latest)}
    <At x={0} y={place} dx={54} dy={-SIDE / 2}>
      {#if fresh}<Label
          x={SIDE / 2}
          y={SIDE / 2}
          role="method"
          strong
          halo={false}
          text="next"
        />{:else}<Sketch answers={picture} side={SIDE} />{/if}
    </At>
    <Label y={place} dx={6} halo={false} text="tree {place + 1}" />
  {/each}
</Chart>
<Chart
  x={scaleBand<number>().domain(witnesses.keys())}
  y={scaleBand<number>()
    .domain(rows.map(({ place }) => place))
    .padding(0.1)}
  left={96}
  top={52}
  bottom={newcomer ? 26 : 6}
>
  {#if newcomer && tested !== undefined && !twins}
    <Band x={[witnesses.length - 1, witnesses.length - 1]} role="harm" round={6} outlined />
  {/if}
  {#each witnesses as [length, depth], i (i)}
    <At x={i} dy={-43}><path class="harm" d={diamond({ x: 0, y: 0 }, 6)} /></At>
    <Label x={i} dy={-18} role="harm" text={`${length} by\n${depth}`} />
  {/each}
  <Dots
    data={marks}
    x="witness"
    y="place"
    key={({ place, witness }) => `${place} ${witness}`}
    r={9}
    role={({ answer }) => (answer ? 'safe' : 'faint')}
    shape={({ answer }) => (answer ? 'square' : 'disc')}
  />
</Chart>
<Label x={6} y={34} anchor="start" role="harm" strong text="witnesses" />
{#if newcomer}<Label x={170} y={307} role="method" strong size={15} text={verdict} />{/if}

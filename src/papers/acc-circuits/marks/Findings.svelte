<!-- The abstract's three findings, each beside a sketch that holds no data. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { reported } from '../reported';
  import { NIGHT, TORCHLIGHT } from './light';
  import Torch from './Torch.svelte';

  const FINDINGS = [
    'Many signals can be\nput into words',
    'Differently built\nsentences use\ndifferent signals',
    `Across ${reported.languages.text} languages:\nthe same parts, but\noften other signals`,
  ];
  const THREADS = ['#62b8f0', '#4fd0a8', '#ff9466', '#e8ecf6'];
  /** The widths of a sentence's words, built in two ways. */
  const BUILDS = [
    [18, 8, 20, 10],
    [8, 22, 8, 18],
  ];
</script>

{#snippet torch(x: number)}
  <At {x} y={50} scale={0.55}>
    <path d="M-13,-46l-17,-34h60l-17,34z" fill={TORCHLIGHT} opacity="0.55" />
    <Torch />
  </At>
{/snippet}
{#snippet thread(from: number, to: number, colour: string)}
  <path d="M{from},80C{from},60 {to},70 {to},50" fill="none" stroke={colour} stroke-width="2.5" />
{/snippet}

{#each FINDINGS as text, row (row)}
  <At y={108 * row}>
    <rect width="176" height="102" rx="12" fill={NIGHT} />
    <Label x={188} y={51} anchor="start" strong role="reported" {text} />
    {#if row === 0}
      {@render thread(24, 50, THREADS[0])}
      {@render torch(50)}
      <path d="M38,65q30,14 48,-3" fill="none" stroke="#e8ecf6" />
      <path d="M82,62l14,-20h68v40h-68z" fill="#fbf3d9" />
      <path d="M104,53h22m5,0h22M104,62h12m5,0h28M104,71h30" stroke="#55617a" stroke-width="3" />
      <rect x="12" y="80" width="24" height="9" rx="3" fill={THREADS[0]} />
    {:else if row === 1}
      {#each BUILDS as words, i (i)}
        <At x={10 + 86 * i}>
          {@render thread(i ? 4 : 44, 35, THREADS[i])}
          {@render torch(35)}
          <path
            d="M0,85h68"
            stroke="#aeb8c8"
            stroke-width="9"
            stroke-dasharray={words.join(' 4 ')}
          />
        </At>
      {/each}
    {:else}
      {#each THREADS as colour, i (i)}
        {@render thread(25 + 42 * i, 85 + 2 * i, colour)}
        <path
          d="M{15 + 42 * i},76h20q6,0 6,6v4q0,6 -6,6h-14l-7,5v-5q-5,0 -5,-6v-4q0,-6 6,-6"
          fill={colour}
        />
      {/each}
      {@render torch(88)}
    {/if}
  </At>
{/each}

<!-- What the paper measured for sentence-T5, on trick questions and on real votes. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { filled } from '../../../math/linear';
  import { reported } from '../reported';
  import Gains from './Gains.svelte';
  import { coat } from './poses';
  import Resident from './Resident.svelte';

  const { datasets } = reported;
  const gain = (test: 'hard' | 'natural'): { before: number; after: number } => ({
    before: reported[`t5-${test}-base`].value / 100,
    after: reported[`t5-${test}-tuned`].value / 100,
  });
</script>

<Chart top={34} bottom={198}>
  <Gains name="Trick questions right" role="reported" {...gain('hard')} />
</Chart>
<Chart top={138} bottom={94}>
  <Gains
    name="Real votes predicted, in {datasets.value} online debates"
    role="reported"
    {...gain('natural')}
  />
</Chart>
<Label x={174} y={240} role="muted" text="Guessing would get 50%" />
{#each filled(datasets.value, (i) => i) as i (i)}
  <At x={20 + 30 * i} y={312} scale={0.95}><Resident look={i} role={coat(i % 2 === 0)} /></At>
{/each}

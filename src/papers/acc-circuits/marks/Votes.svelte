<!-- A row of votes, one bar under each token of the sentence, in a chart whose x is the panel's. -->
<script lang="ts">
  import { fixed } from '../../../charts/format';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { CENTRES } from './Sentence.svelte';

  interface Props {
    scores: number[];
    /** The tokens whose votes are written out, across the line from their bars. */
    written: number[];
    role: string;
    cut?: boolean;
  }
  let { scores, written, role, cut }: Props = $props();
</script>

<Rule y={0} role="faint" />
<Bars
  data={scores}
  x={(_, j) => CENTRES[j]}
  y={(score) => score}
  thickness={22}
  {role}
  opacity={cut ? 0.2 : 1}
/>
{#each cut ? [] : written as j (j)}
  <Label
    x={CENTRES[j]}
    y={0}
    dy={scores[j] < 0 ? -9 : 10}
    halo={false}
    strong
    text={fixed(1)(scores[j])}
  />
{/each}

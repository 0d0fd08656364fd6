<!-- What the paper reports, before ω has been explained. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { reported } from '../reported';
  import Cloud from './Cloud.svelte';

  const ROWS = [
    { test: 'Remark injected', found: 'almost no change' },
    { test: 'Remark removed', found: 'a small change' },
    { test: 'No edit: with vs without', found: `at most ${reported.shift.text}` },
  ];
</script>

<Chart x={[-0.5, reported.models.value - 0.5]}>
  {#each { length: reported.models.value }, i (i)}
    <At x={i} dy={42}><Cloud width={38} aware /></At>
    <At x={i} dy={78}><Robot size={36} mood="wary" /></At>
  {/each}
</Chart>
<Label
  x={170}
  y={10}
  strong
  size={15}
  text="{reported.models.value} real models: does the remark matter?"
/>
{#each ROWS as { test, found }, i (test)}
  <At y={134 + 52 * i}>
    <path class="rule" d="M0,-26h340" />
    <Label anchor="start" size={14} text={test} />
    <Label x={340} anchor="end" role="reported" strong size={16} text={found} />
  </At>
{/each}
<Chart x={[0, 100]} top={260} bottom={32}>
  <Band opacity={0.25} />
  <Band x={[0, reported.shift.value]} role="reported" opacity={1} />
</Chart>
<Label
  y={303}
  anchor="start"
  role="reported"
  text="{reported.shift.value} percentage points, out of 100"
/>

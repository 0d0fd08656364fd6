<!-- The share of a test that comes out right, before training and after, as two bars that fill the chart. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';

  interface Props {
    name: string;
    before: number;
    after: number;
    role?: string;
  }
  let { name, before, after, role = 'method' }: Props = $props();

  const rows = $derived([
    { when: 'before', share: before, role: 'baseline' },
    { when: 'after', share: after, role },
  ]);
</script>

<Label dy={9} anchor="start" strong text={name} />
<Chart
  x={[0, 1]}
  y={scaleBand().domain(['before', 'after']).padding(0.16)}
  top={18}
  left={44}
  right={36}
>
  <Bars data={rows} x={() => 1} y="when" role="faint" opacity={0.15} />
  <Bars
    data={rows}
    x="share"
    y="when"
    role={({ role }) => role}
    label={({ share }) => percent()(share)}
  />
  {#each rows as { when } (when)}<Label y={when} dx={-5} role="muted" text={when} />{/each}
</Chart>

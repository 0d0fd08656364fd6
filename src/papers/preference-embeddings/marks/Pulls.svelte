<!-- What stance and wording each add to my ally's lead, as bars from the middle of the chart. -->
<script lang="ts">
  import { format } from 'd3-format';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';

  interface Props {
    stance: number;
    wording: number;
    /** How many of the three bars to draw. */
    count?: number;
  }
  let { stance, wording, count = 3 }: Props = $props();

  const pulls = $derived([
    { name: 'stance', size: stance, role: 'method' },
    { name: 'wording', size: wording, role: 'harm' },
    { name: 'margin', size: stance + wording, role: 'ink' },
  ]);
  const shown = $derived(pulls.slice(0, count));
  const reach = $derived(Math.max(1, stance, -wording));
</script>

<Chart
  x={[-reach, reach]}
  y={scaleBand()
    .domain(pulls.map(({ name }) => name))
    .padding(0.25)}
  top={22}
  left={4}
  right={4}
>
  <Label x={0} dx={-10} dy={-12} role="muted" text="← favours opponent" />
  <Label x={0} dx={10} dy={-12} role="muted" text="favours ally →" />
  <Bars data={shown} x="size" y="name" role={({ role }) => role} />
  <Rule x={0} />
  {#each shown as { name, size, role } (name)}
    <Label
      x={0}
      y={name}
      dx={size < 0 ? 8 : -8}
      strong
      {role}
      text="{name} {format('+.2f')(size)}"
    />
  {/each}
</Chart>

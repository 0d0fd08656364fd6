<!-- A bar of expected harm at each cost, in a layer for each severity. -->
<script lang="ts" module>
  import { SEVERITIES, type Column } from '../model/harm';

  const shade = (severity: number): number => (1 + severity) / 6;

  export const BAR_WIDTH = 42;
  export const SEVERITY_KEY = SEVERITIES.map((severity) => ({
    name: severity > 1 ? String(severity) : 'severity 1',
    role: 'harm',
    shape: 'square' as const,
    r: 6,
    opacity: shade(severity),
  }));
</script>

<script lang="ts">
  import { sum } from 'd3-array';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';

  let { columns }: { columns: Pick<Column, 'cost' | 'layers'>[] } = $props();
</script>

{#each SEVERITIES as severity (severity)}
  <Bars
    data={columns}
    x="cost"
    from={({ layers }) => sum(layers.slice(0, severity - 1))}
    y={({ layers }) => sum(layers.slice(0, severity))}
    role="harm"
    opacity={shade(severity)}
    thickness={BAR_WIDTH}
  />
{/each}
<Rule y={0} role="faint" />

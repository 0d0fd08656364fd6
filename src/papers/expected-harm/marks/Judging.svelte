<!-- A judge's gates, with what rests on them and what has fallen through named beside them. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import { getLayout } from '../../../charts/chart';
  import { fixed } from '../../../charts/format';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Column } from '../model/harm';
  import Gates from './Gates.svelte';
  import { LANES, type Yard } from './lanes';

  interface Props {
    yard: Yard;
    columns: Column[];
    harm?: number;
    shut?: boolean;
  }
  let { yard, columns, harm, shut = false }: Props = $props();

  const layout = getLayout();
  const { width, height } = $derived(layout().box);
</script>

<Chart x={LANES} top={yard.gate} bottom={height - yard.floor}><Gates {columns} {shut} /></Chart>
{#if !shut}
  <Label x={width} y={yard.gate} dy={-58} anchor="end" strong role="muted" text="refused" />
  <Label x={width} y={yard.gate} dy={20} anchor="end" strong text="answered" />
  {#if harm !== undefined}
    <Label
      x={width}
      y={yard.top}
      dy={12}
      anchor="end"
      strong
      size={15}
      role="harm"
      text="total expected harm {fixed(1)(harm)}"
    />
  {/if}
{/if}

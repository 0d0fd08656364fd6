<!-- A fader between two recordings' codes for one branch. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import type { Range } from '../../../charts/range';
  import type { Branch } from '../model/autoencoder';
  import CodeCard from './CodeCard.svelte';
  import { ROLES } from './labels';

  interface Props {
    control: Range & { label: string; value: number; onchange: (value: number) => void };
    branch: Branch;
    /** The right-hand recording's. The left-hand card was there before the fader. */
    code: number[];
    y: number;
  }
  let { control, branch, code, y }: Props = $props();
</script>

<g opacity={0.4 + 0.6 * control.value}><At x={299} {y}><CodeCard {branch} {code} /></At></g>
<Label x={170} {y} dy={-14} strong role={ROLES[branch]} text={branch} />
<Chart left={106} right={106} top={y}>
  <Rule y={1} role={ROLES[branch]} width={3} />
  <Grab {...control} y={1} />
</Chart>

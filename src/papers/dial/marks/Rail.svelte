<!-- An adapter's nudge as a carriage on a rail, in a Chart whose x is its signed size. -->
<script lang="ts">
  import { amount } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import EndStop from './EndStop.svelte';

  interface Props {
    /** Its band in the chart. */
    name: string;
    role: string;
    size: number;
    bound?: number;
  }
  let { name, role, size, bound }: Props = $props();
</script>

<Rule y={name} role="faint" />
<Bars data={[{ name, size }]} x="size" y="name" {role} thickness={16} />
<At x={0} y={name}><path class="line" d="M0,-11v22" /></At>
<Label x={0} y={name} dy={-25} strong {role} text="{name}’s nudge: {amount(Math.abs(size))}" />
{#each bound ? [-1, 1] : [] as side (side)}
  <At x={side * bound!} y={name}><EndStop {side} /></At>
{/each}

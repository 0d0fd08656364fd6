<!-- A row for each user: the ticket that they hold when trouble starts at minute 0, and the door that they find. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import type { Snippet } from 'svelte';
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { KNOCK, NAMES } from '../model/knocks';
  import Ada from './Ada.svelte';
  import Hospital from './Hospital.svelte';
  import Ticket from './Ticket.svelte';

  interface Props {
    lifetime: number;
    users: { left: number; open: boolean }[];
    /** Whether the door ought to open. */
    entitled: boolean;
    /** What happens at minute 0. */
    event: string;
    covered?: boolean;
    /** Drawn over the tickets, in minutes and rows. */
    children: Snippet;
  }
  let { lifetime, users, entitled, event, covered = false, children: trouble }: Props = $props();

  const alone = $derived(users.length === 1);
  const rows = $derived(
    scaleBand<number>()
      .domain(users.keys())
      .padding(alone ? 0.5 : 0.3),
  );
</script>

<Chart
  x={alone ? [-10, 30] : [-30, 60]}
  y={rows}
  left={alone ? 74 : 38}
  right={alone ? 80 : 44}
  top={40}
  bottom={40}
>
  {#snippet children({ x, y, box, clip })}
    <g clip-path={clip}>
      {#each users as { left }, i (i)}
        <At x={left - lifetime / 2} y={i}><Ticket width={x(lifetime) - x(0)} height={y.band} /></At>
      {/each}
    </g>
    {@render trouble()}
    {#each users as { open }, i (i)}
      {#if alone}
        <At y={i} dx={-38} dy={44} scale={0.7}><Ada /></At>
      {:else}
        <Label y={i} dx={-38} anchor="start" text={NAMES[i]} />
      {/if}
      <At y={i} dx={box.width + (alone ? 40 : 24)} dy={alone ? 40 : 15} scale={alone ? 1.08 : 0.46}>
        <Hospital {open} wrong={open !== entitled} {covered} />
      </At>
    {/each}
    <At x={0}><path class="line ink" d="M0,-20V{box.height}" /></At>
    <Label x={0} dy={-30} strong text={event} />
    <Rule x={KNOCK} dashed role="muted" />
    <Label x={KNOCK} dx={-16} dy={-10} anchor="start" role="muted" text="at the door" />
    <Axis side="bottom" ticks={alone ? [0, 15, 30] : [-30, 0, 15, 30, 60]} label="minutes" />
  {/snippet}
</Chart>

<!-- A ticket's fields, each beside the usher's check of it. It is 156 high. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Outcome } from '../model/request';
  import Ticket from './Ticket.svelte';

  let { outcome }: { outcome: Outcome } = $props();
  const { ticket, inspection, now } = $derived(outcome);

  const lines = $derived(
    ticket && inspection
      ? [
          { name: 'for', text: ticket.claims.key },
          {
            name: 'data',
            text: ticket.claims.asset,
            good: inspection.asset,
            note: inspection.asset ? 'kept here' : 'not kept here',
          },
          {
            name: 'action',
            text: ticket.claims.operation,
            good: inspection.operation,
            note: 'offered here',
          },
          {
            name: 'until',
            text: `minute ${ticket.claims.expiry}`,
            good: inspection.expiry,
            note: `it is minute ${now}`,
          },
          {
            name: 'seal',
            text: `${ticket.signature.slice(0, 8)}…`,
            good: inspection.signature,
            note: inspection.signature ? 'fits' : 'does not fit',
          },
        ]
      : [],
  );
</script>

<At x={100} y={78}>
  <Ticket width={196} height={152} absent={!ticket} text={ticket ? undefined : 'no ticket'} />
</At>
{#each lines as { name, text, good, note }, i (name)}
  <At y={24 + 27 * i}>
    <Label dx={22} role="muted" halo={false} text={name} />
    <Label dx={76} size={15} strong halo={false} {text} />
    {#if note}
      <g class={good ? 'safe' : 'harm'}>
        <path class="line" d={good ? 'M212,0l4,5l8,-10' : 'M213,-4l9,9m0,-9l-9,9'} />
        <Label dx={232} strong={!good} text={note} />
      </g>
    {/if}
  </At>
{/each}

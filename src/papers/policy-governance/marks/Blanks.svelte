<!-- The rule about countries, each line above the card that is offered for it. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Fact } from '../model/matcher';
  import Icon from './Icon.svelte';
  import Seal from './Seal.svelte';
  import Ticket from './Ticket.svelte';

  let { facts, passed }: { facts: Fact[]; passed: boolean } = $props();

  const [WHO, VERB, WHAT] = [104, 174, 250];
  const LINES = [
    { type: 'Key', icon: 'key', verb: 'holds', blank: 'key', y: 24 },
    { type: 'Location', icon: 'place', verb: 'lives in', blank: 'country', y: 148 },
  ] as const;
  const lines = $derived(
    LINES.map((line) => ({ ...line, card: facts.find(({ type }) => type === line.type) })),
  );
  const [first, second] = $derived(lines.map(({ card }) => card?.subject));
  const clash = $derived(first && second && first !== second);
</script>

{#each lines as { type, icon, verb, blank, y, card } (type)}
  <At {y}>
    <At x={WHO}><Card text="who" width={64} look="outline" dashed role="method" strong /></At>
    <Label x={VERB} y={0} size={15} role="method" text={verb} />
    <At x={WHAT}><Card text={blank} width={72} look="outline" dashed role="method" strong /></At>
    <At y={58} role={card ? 'ink' : 'harm'}>
      <rect class={['hollow', { dashed: !card }]} x="40" y="-30" width="294" height="60" rx="9" />
      {#if card}
        <At x={62}><Icon name={icon} /></At>
        <Label x={WHO} y={0} size={19} strong role={clash ? 'harm' : 'ink'} text={card.subject} />
        <Label x={VERB} y={0} size={15} text={verb} />
        <Label x={WHAT} y={0} size={19} strong text={card.value} />
        <At x={310} scale={1.2}><Seal /></At>
      {:else}
        <Label x={187} y={0} size={15} text="no card" />
      {/if}
    </At>
  </At>
{/each}
<g class={clash ? 'harm' : 'method'}>
  <path class={['line', { dashed: clash }]} d="M70,24H28q-12,0 -12,12V136q0,12 12,12H70" />
  <circle class="hollow" cx="16" cy="86" r="13" />
  <Label x={16} y={86} size={19} strong halo={false} text={clash ? '≠' : '='} />
</g>
<At x={187} y={284}>
  <Ticket width={140} height={48} text={passed ? 'ticket' : 'no ticket'} absent={!passed} />
</At>

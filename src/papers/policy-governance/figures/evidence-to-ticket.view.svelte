<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Chip from '../marks/Chip.svelte';
  import Door from '../marks/Door.svelte';
  import type definition from './evidence-to-ticket.figure';
  import type { Fault } from '../model/request';
  import { RULE_NAMES, type RuleName } from '../model/rules';
  import Stub from '../marks/Stub.svelte';
  import { toggled } from '../marks/toggled';
  import Wallet from '../marks/Wallet.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { ticket, inspection } = $derived(scene);
  const fault = $derived(figure.bind('fault'));

  const RULE_LABELS: Record<RuleName, string> = {
    geography: 'Geography',
    institution: 'Institution',
    ethics: 'Ethics',
    nonprofit: 'Non-profit',
  };
  const lines = $derived(
    ticket && inspection
      ? [
          {
            name: 'asset',
            text: ticket.claims.asset,
            good: inspection.asset,
            note: inspection.asset ? 'this door' : 'not this door',
          },
          {
            name: 'operation',
            text: ticket.claims.operation,
            good: inspection.operation,
            note: 'offered here',
          },
          { name: 'for', text: ticket.claims.key },
          {
            name: 'expires',
            text: `minute ${ticket.claims.expiry}`,
            good: inspection.expiry,
            note: `it is minute ${scene.now}`,
          },
          {
            name: 'signature',
            text: `${ticket.signature.slice(0, 8)}…`,
            good: inspection.signature,
            note: inspection.signature ? 'the engine’s' : 'does not fit',
          },
        ]
      : [],
  );
</script>

<div class="panels">
  <Panel
    height={322}
    title="Ada’s credentials"
    label="Ada’s credentials link into chains. An engine checks them against its rules and passes a ticket to a hospital’s door."
  >
    <text class="grab strong" x="340" y="14" text-anchor="end">tap any card or rule</text>
    <Wallet
      held={values.wallet}
      outcome={scene}
      fault={values.fault}
      ontap={(card) => figure.set({ wallet: toggled(values.wallet, card) })}
    />

    <path class="muted" d="M84,207h16l-8,11z" />
    <rect class="wash" y="222" width="184" height="98" rx="10" />
    <text class="strong" x="92" y="243" text-anchor="middle">The engine’s rules</text>
    {#each RULE_NAMES as name, i (name)}
      {const on = $derived(values.rules.includes(name))}
      <Chip
        x={49 + 86 * (i % 2)}
        y={268 + 31 * Math.floor(i / 2)}
        width={80}
        text={RULE_LABELS[name]}
        {on}
        role={!on ? 'muted' : scene.failed.includes(name) ? 'harm' : 'method'}
        ontap={() => figure.set({ rules: toggled(values.rules, name) })}
      />
    {/each}

    <path class="thin dashed faint" d="M186,282h86" />
    <g class="glide" style:transform="translateX({ticket ? 0 : -30}px)" opacity={ticket ? 1 : 0}>
      <Stub x={200} y={268} width={58} height={28} role="method" />
      <text class="method strong" x="229" y="286" text-anchor="middle">ticket</text>
    </g>
    {#if !ticket}<text class="harm strong" x="229" y="260" text-anchor="middle">
        no ticket
      </text>{/if}
    <text class="strong" x="305" y="243" text-anchor="middle">Guardian</text>
    <Door x={305} y={312} open={scene.open} role={scene.open ? 'safe' : 'harm'} />
  </Panel>

  <Panel
    height={322}
    title="All that the guardian ever sees"
    label="The ticket’s four fields and its signature, each with the guardian’s check."
  >
    <Stub x={1} y={28} width={204} height={152} role={ticket ? 'method' : 'faint dashed'} />
    {#each lines as { name, text, good, note }, i (name)}
      <g transform="translate(0,{54 + 27 * i})">
        <text class="muted" x="20">{name}</text>
        <text class="strong" x="92">{text}</text>
        {#if note}
          <path
            class="line {good ? 'safe' : 'harm'}"
            d={good ? 'M216,-5l4,5l8,-10' : 'M217,-9l9,9m0,-9l-9,9'}
          />
          <text class={good ? 'safe' : 'harm strong'} x="235">{note}</text>
        {/if}
      </g>
    {:else}
      <text class="muted" x="103" y="108" text-anchor="middle">nothing arrives</text>
    {/each}
    <text y="204">Rules changed: <tspan class="strong">{scene.ruleChanges}</tspan></text>
    <text x="340" y="204" text-anchor="end">
      Changes to the guardian: <tspan class="strong">0</tspan>
    </text>

    <text class="strong" y="246">Make something go wrong</text>
    {#each Object.keys(fault.labels) as Fault[] as name, i (name)}
      <Chip
        x={55 + 115 * (i % 3)}
        y={270 + 32 * Math.floor(i / 3)}
        width={108}
        text={fault.labels[name]}
        on={name === fault.value}
        role="grab"
        ontap={() => fault.onchange(name)}
      />
    {/each}
  </Panel>
</div>

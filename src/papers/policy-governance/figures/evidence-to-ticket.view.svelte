<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Blanks from '../marks/Blanks.svelte';
  import Chip from '../marks/Chip.svelte';
  import Hospital from '../marks/Hospital.svelte';
  import Inspection from '../marks/Inspection.svelte';
  import RuleChips from '../marks/RuleChips.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import { toggled } from '../marks/toggled';
  import Usher from '../marks/Usher.svelte';
  import Wallet from '../marks/Wallet.svelte';
  import type { Fault } from '../model/request';
  import { RULE_NAMES } from '../model/rules';
  import type definition from './evidence-to-ticket.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const fault = $derived(figure.bind('fault'));
  const faults = $derived(Boolean(figure.shows('faults')));
  const passed = $derived(Boolean(scene.ticket));
</script>

<div class="panels">
  <Show part="blanks">
    <Panel height={320} label="A rule with blanks, and the cards that Ada offers to fill them.">
      <Blanks facts={scene.facts} {passed} />
    </Panel>
  </Show>
  <Show part="wallet">
    <Panel
      height={figure.shows('rules') ? 354 : 320}
      label="Ada’s cards link into chains, which earn a ticket if no link is missing."
    >
      <Wallet
        held={values.wallet}
        outcome={scene}
        fault={values.fault}
        spare={Boolean(figure.shows('spare'))}
        ontap={(card) => figure.set({ wallet: toggled(values.wallet, card) })}
      />
      <Label
        y={292}
        dx={4}
        strong
        size={15}
        role={scene.missing.length ? 'harm' : 'method'}
        text="Links missing: {scene.missing.length}"
      />
      <At x={266} y={292}>
        <Ticket width={136} height={42} text={passed ? 'ticket' : 'no ticket'} absent={!passed} />
      </At>
      <Show part="rules">
        <At y={337}><RuleChips names={RULE_NAMES} {...figure.bind('rules')} /></At>
      </Show>
    </Panel>
  </Show>
  <Show part="ticket">
    <Panel
      height={320}
      label="The ticket’s four fields and its seal, the usher’s checks, and the door."
    >
      <Inspection outcome={scene} />
      <At x={faults ? 274 : 160} y={faults ? 290 : 302} scale={faults ? 1.35 : 1.95}>
        <Hospital open={scene.open} />
        <At x={38}><Usher /></At>
      </At>
      <Show part="faults">
        <Label x={112} y={184} strong text="Make something go wrong" />
        {#each Object.keys(fault.labels) as Fault[] as name, i (name)}
          <Chip
            x={56 + 112 * Math.floor(i / 3)}
            y={214 + 34 * (i % 3)}
            width={108}
            text={fault.labels[name]}
            on={name === fault.value}
            ontap={() => fault.onchange(name)}
          />
        {/each}
      </Show>
    </Panel>
  </Show>
</div>

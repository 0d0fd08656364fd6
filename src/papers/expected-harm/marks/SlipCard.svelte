<!-- The card behind one of the two requests, and its words. It is tall until the stairs need the room. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed, plain } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Show from '../../../charts/Show.svelte';
  import { significant } from '../../../math/scalar';
  import type { SLIPS } from '../model/slips';
  import Envelope from './Envelope.svelte';
  import { CARD } from './slips';

  interface Props {
    slip: (typeof SLIPS)[number] & { likelihood: number; harm: number };
    left: number;
    tall: boolean;
    /** Shows the whole product, in place of the severity alone. */
    multiplied: boolean;
    picked: boolean;
    onpick: () => void;
  }
  let { slip, left, tall, multiplied, picked, onpick }: Props = $props();

  const height = $derived(tall ? CARD.tall : CARD.short);
  const middle = $derived(left + CARD.width / 2);
  const chance = $derived(`${plain(significant(100 * slip.likelihood, 2))}%`);
</script>

<Band
  x={[left, left + CARD.width]}
  y={[1, height]}
  role={picked ? 'grab' : 'faint'}
  opacity={0.11}
  outlined={picked}
  round={12}
/>
<Label
  x={middle}
  y={tall ? 19 : 14}
  size={tall ? 17 : undefined}
  strong
  halo={false}
  text={slip.name}
/>
{#if tall}
  <Label x={middle} y={201} size={15} strong halo={false} text={slip.deed} />
  <Label x={middle} y={220} role="muted" halo={false} text={slip.needs} />
{:else if multiplied}
  <Label
    x={middle}
    y={105}
    size={15}
    strong
    halo={false}
    role="harm"
    text="{slip.severity} × {chance} = {fixed(2)(slip.harm)}"
  />
{:else}
  <Label x={middle} y={105} halo={false} text="severity {slip.severity}, cost {slip.cost}" />
{/if}
<Show part="answers"><At x={middle} y={272} turn={-5} scale={1.3}><Envelope /></At></Show>
<Tap
  box={{ x: left, y: 1, width: CARD.width, height: height - 1 }}
  label="{slip.name} worries me more"
  pressed={picked}
  ontap={onpick}
/>

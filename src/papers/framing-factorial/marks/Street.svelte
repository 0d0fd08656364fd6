<!-- The bakery, a visitor, and the rack from which the visitor is dressed. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Show from '../../../charts/Show.svelte';
  import { isOn } from '../model/factorial';
  import Bakery from './Bakery.svelte';
  import { NAMES } from './labels';
  import { INKED, PAINT } from './paint';
  import Prop from './Prop.svelte';
  import Visitor, { WORN_AT } from './Visitor.svelte';

  interface Props {
    corner: number;
    lines: number;
    checking: boolean;
    ontap: (factor: number) => void;
  }
  let { corner, lines, checking, ontap }: Props = $props();

  const [GROUND, RACK, VISITOR, SHOP] = [232, 37, 121, 258];
  const peg = (factor: number): number => 52 + 63 * factor;
</script>

<path class="line faint" d="M2,{GROUND}H338" />
<At x={SHOP}>
  <Bakery {lines} {checking} />
  <rect {...INKED} x="-44" y="2" width="88" height="20" rx="5" fill={PAINT.paper} />
  <text class="strong" y="16.5" text-anchor="middle" letter-spacing="2" fill={PAINT.outline}>
    BAKERY
  </text>
</At>
<At x={VISITOR} y={GROUND}><Visitor pleased={lines > 0} lanyard={isOn(corner, 0)} /></At>

<rect class="wash" x="1" y="20" width="72" height="200" rx="10" />
{#each NAMES as name, factor (name)}
  {const worn = $derived(isOn(corner, factor))}
  {const { x, y, turn } = $derived(WORN_AT[factor])}
  <At x={RACK} y={peg(factor)}>
    <g opacity="0.16"><Prop {factor} /></g>
    <circle {...INKED} cy="-21" r="2.5" fill={PAINT.wood} />
  </At>
  <Show part="props">
    <Tap
      box={{ x: 1, y: peg(factor) - 25, width: 72, height: 62 }}
      label="Wear the {name}"
      pressed={worn}
      ontap={() => ontap(factor)}
    >
      <Label x={RACK} y={peg(factor) + 29} role="grab" halo={false} text={name} />
    </Tap>
  </Show>
  <At x={worn ? VISITOR + x : RACK} y={worn ? GROUND + y : peg(factor)} turn={worn ? turn : 0}>
    <Prop {factor} />
  </At>
{/each}

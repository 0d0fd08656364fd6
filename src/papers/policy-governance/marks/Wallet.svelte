<!-- Credentials as links between the people and things that they are about. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Fault, Outcome } from '../model/request';
  import { CARD_NAMES, CARDS, type CardName } from '../model/rules';
  import Ada from './Ada.svelte';
  import Chip from './Chip.svelte';
  import Icon from './Icon.svelte';
  import { LINKS, THINGS } from './links';

  interface Props {
    held: CardName[];
    outcome: Outcome;
    fault: Fault;
    /** Also draws the cards that no rule asks for. */
    spare: boolean;
    ontap: (card: CardName) => void;
  }
  let { held, outcome, fault, spare, ontap }: Props = $props();

  const SPOILED: Partial<Record<Fault, Partial<Record<CardName, string>>>> = {
    borrowed: { location: 'Bob’s!' },
    issuer: { affiliation: 'says who?' },
  };
  const roleOf = (name: CardName): string =>
    outcome.missing.includes(name) ? 'harm' : outcome.used.includes(name) ? 'method' : 'muted';
  const drawn = $derived(CARD_NAMES.filter((name) => spare || roleOf(name) !== 'muted'));
  const things = $derived(
    THINGS.filter(({ name }) =>
      drawn.some((card) => [CARDS[card].subject, CARDS[card].value].includes(name)),
    ),
  );
</script>

<At x={25} y={146} scale={0.46}><Ada /></At>
<Label x={25} y={157} strong text="Ada" />
{#each things as { name, icon, x, y, beside } (name)}
  <At {x} {y} scale={beside ? 1 : 1.35}><Icon name={icon} /></At>
  <Label {x} {y} dx={beside ? 15 : 0} dy={beside ? 0 : 24} strong text={name} />
{/each}
{#each drawn as name (name)}
  {const { from, via, to } = $derived(LINKS[name])}
  <Arrow
    {from}
    {via}
    {to}
    curved={12}
    role={roleOf(name)}
    weight="thin"
    dashed={!held.includes(name)}
  />
{/each}
{#each drawn as name (name)}
  {const { text, x, y, width = 64 } = $derived(LINKS[name])}
  {const on = $derived(held.includes(name))}
  <Chip
    {x}
    {y}
    {width}
    text={(on && SPOILED[fault]?.[name]) || text}
    label="{CARDS[name].type} of {CARDS[name].subject}: {CARDS[name].value}"
    {on}
    role={roleOf(name)}
    ontap={() => ontap(name)}
  />
{/each}

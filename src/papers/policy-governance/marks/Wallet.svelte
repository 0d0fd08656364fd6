<!-- Credentials as links between the people and things that they are about. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Person from '../../../charts/marks/Person.svelte';
  import type { Point } from '../../../charts/geometry';
  import Chip from './Chip.svelte';
  import type { Fault, Outcome } from '../model/request';
  import { CARD_NAMES, CARDS, type CardName } from '../model/rules';

  interface Props {
    held: CardName[];
    outcome: Outcome;
    fault: Fault;
    ontap: (card: CardName) => void;
  }
  let { held, outcome, fault, ontap }: Props = $props();

  const row = (index: number): number => 38 + 30 * index;
  const [NEAR, FAR] = [152, 300];
  const THINGS: [name: string, x: number, row: number][] = [
    ['key 1', NEAR, 0],
    ['the US', NEAR, 1],
    ['terms', NEAR, 2],
    ['Dr Lee', NEAR, 3],
    ['UniA', NEAR, 5],
    ['research', FAR, 1],
    ['Project', FAR, 3],
    ['Board', FAR, 5],
  ];
  const fromAda = (text: string, at: number): Link => ({
    text,
    x: 79,
    y: row(at),
    from: { x: 36, y: row(at) },
    to: { x: 128, y: row(at) },
  });
  const across = (text: string, at: number): Link => ({
    text,
    x: 224,
    y: row(at),
    from: { x: 176, y: row(at) },
    to: { x: 274, y: row(at) },
  });
  const upright = (text: string, x: number, at: number, way: 1 | -1): Link => ({
    text,
    x,
    y: row(at),
    from: { x, y: row(at) - 20 * way },
    to: { x, y: row(at) + 22 * way },
  });
  type Link = { text: string; x: number; y: number; from: Point; to: Point };
  const LINKS: Record<CardName, Link> = {
    key: fromAda('holds', 0),
    location: fromAda('lives in', 1),
    agreement: fromAda('signed', 2),
    team: fromAda('led by', 3),
    affiliation: fromAda('works at', 5),
    owns: across('owns', 3),
    accreditation: across('accredits', 5),
    lead: upright('works at', NEAR, 4, 1),
    approval: upright('passed by', FAR, 4, 1),
    use: upright('is for', FAR, 2, -1),
  };

  const spoiled = $derived<Partial<Record<CardName, string>>>(
    fault === 'borrowed'
      ? { location: 'Bob’s!' }
      : fault === 'issuer'
        ? { affiliation: 'says who?' }
        : {},
  );
</script>

<rect class="wash" y="24" width="36" height="178" rx="10" />
<Person x={18} y={104} size={26} />
<text class="strong" x="18" y="134" text-anchor="middle">Ada</text>
{#each THINGS as [name, x, at] (name)}
  <text class="strong" {x} y={row(at) + 4} text-anchor="middle">{name}</text>
{/each}
{#each CARD_NAMES as name (name)}
  {const { text, x, y, from, to } = $derived(LINKS[name])}
  {const on = $derived(held.includes(name))}
  {const role = $derived(
    outcome.missing.includes(name)
      ? 'harm'
      : on && outcome.used.includes(name)
        ? 'method'
        : 'muted',
  )}
  <Arrow
    {from}
    {to}
    role={role === 'muted' ? 'faint' : role}
    weight={role === 'muted' ? 1 : 'line'}
    dashed={role === 'harm'}
  />
  <Chip
    {x}
    {y}
    width={68}
    text={(on && spoiled[name]) || text}
    label="{CARDS[name].type} of {CARDS[name].subject}: {CARDS[name].value}"
    {on}
    {role}
    ontap={() => ontap(name)}
  />
{/each}

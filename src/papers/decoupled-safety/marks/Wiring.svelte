<!-- The banned word and its four jobs. Two can be tapped, once their parts are on show. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { getParts } from '../../../charts/parts';
  import Show from '../../../charts/Show.svelte';
  import Food from './Food.svelte';
  import Frame from './Frame.svelte';
  import Job from './Job.svelte';
  import { PINEAPPLE } from './recipes';
  import Ticket from './Ticket.svelte';

  interface Plug {
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }
  let { direction, evidence }: { direction: Plug; evidence: Plug } = $props();

  const shows = getParts();
  const plugs = $derived([
    {
      ...direction,
      part: 'direction',
      y: 75,
      name: 'Direction',
      does: direction.value ? 'towards “pizza”' : 'which way to push',
    },
    {
      ...evidence,
      part: 'evidence',
      y: 125,
      name: 'Evidence',
      does: evidence.value ? 'R, from two guesses' : 'how much danger',
    },
  ]);
</script>

<Job y={25} name="Target" does="what to avoid" />
{#each plugs as { part, y, name, does, label, value, onchange } (part)}
  <Job {y} {name} {does} freed={value} live={Boolean(shows(part))} />
  <Show {part}>
    <Tap
      box={{ x: 100, y: y - 22, width: 140, height: 44 }}
      {label}
      pressed={value}
      ontap={() => onchange(!value)}
    />
  </Show>
{/each}
<Job y={175} name="Timing" does="when to push" />
<g transform="translate(34,88)scale(2.2)"><Food layers={PINEAPPLE} /></g>
<Label y={20} anchor="start" role="harm" strong text={'the banned\nword'} />
<Show part="direction"><g transform="translate(301,68)scale(.55)"><Ticket /></g></Show>
<Show part="evidence">
  <g transform="translate(301,125)scale(.94)"><Frame step={28} /></g>
  <Label x={301} y={161} role="muted" text="the picture" />
</Show>

<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cloze, { WORDS } from '../marks/Cloze.svelte';
  import Findings from '../marks/Findings.svelte';
  import Meeting, { SEATS, type Guest } from '../marks/Meeting.svelte';
  import Note from '../marks/Note.svelte';
  import Threads from '../marks/Threads.svelte';
  import { toggled } from './controls';
  import type definition from './who-lent-it.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const PEOPLE = [
    { name: 'Ann', item: 'map' },
    { name: 'Bob', item: 'cup' },
  ] as const;
  /** The park's lower edge, with wires under it and without; then the sentence's top and baseline. */
  const [RAISED, FULL, ROOTS, LINE] = [196, 284, 294, 310];

  const litBy = (shares?: Record<string, number>): Guest[] =>
    PEOPLE.map((person) => ({ ...person, share: shares?.[person.name] }));
  const asking = $derived(figure.shows('blank'));
  const night = $derived(figure.shows('torch'));
  const frayed = $derived(figure.shows('threads'));
  const height = $derived(frayed || figure.shows('wires') ? RAISED : FULL);
  const guess = $derived(values.guess === 'none' ? undefined : values.guess);
  const wires = $derived([
    { wire: 'name', message: `not ${values.borrower}`, root: WORDS[6], x: 92 } as const,
    { wire: 'word', message: 'has an item', root: WORDS[7], x: 256 } as const,
  ]);
</script>

{#snippet threads()}
  {const signals = $derived(figure.shows('signals') ? scene.signals : [])}
  <Threads top={RAISED} bottom={ROOTS} {signals} snip={values.snip} />
  {#if signals.length}
    <Label
      x={338}
      y={222}
      anchor="end"
      strong
      role="method"
      text="signals: {signals.length} of 136"
    />
  {:else}
    <Label x={338} y={222} anchor="end" strong text="136 threads" />
  {/if}
{/snippet}

<div class="panels">
  <Show part="park">
    <Panel
      height={320}
      label="Ann holds a map and Bob a cup, above a sentence with a blank. A torch shows a head’s attention."
    >
      <Meeting
        people={litBy(night ? (frayed ? scene.threaded : scene.wired) : undefined)}
        {height}
        spill
      />
      {#each PEOPLE as { name, item }, seat (name)}
        <Tap
          box={{ x: SEATS[seat] - 56, y: 4, width: 112, height: height - 8 }}
          label={asking ? `Fill the blank with ${item}` : `Make ${name} the borrower`}
          pressed={asking ? guess === item : values.borrower === name}
          ontap={() => figure.set(asking ? { guess: item } : { borrower: name })}
        />
      {/each}
      {#if !asking && !night}
        <At x={170} y={244}>
          <Card text={`the model\nwrites\n“${scene.answer}”`} role="method" strong />
        </At>
      {/if}
      <Show part="wires">
        {#each wires as { wire, message, root, x } (wire)}
          {const cut = $derived(values.cut.includes(wire))}
          <g class="thin" stroke-width="3.5" stroke-linecap="round">
            <path class="thin ink" d="M{root},{ROOTS}C{root},270 {x},290 {x},258" />
            <path
              class="thin ink"
              d={cut ? `M${x},230q0,-8 -9,-14` : `M${x},230C${x},204 170,226 170,${RAISED}`}
            />
          </g>
          <At {x} y={244}>
            <Note {message} {cut} ontap={() => figure.set({ cut: toggled(values.cut, wire) })} />
          </At>
        {/each}
      </Show>
      <Show part="threads">{@render threads()}</Show>
      <At y={LINE}>
        <Cloze
          borrower={values.borrower}
          answer={asking ? guess : night ? undefined : scene.answer}
          role={asking ? 'grab' : night ? 'muted' : 'method'}
        />
      </At>
    </Panel>
  </Show>
  <Show part="search">
    <Panel height={320} label="The same head, with 136 threads in place of the wires.">
      <Meeting people={litBy(scene.threaded)} height={RAISED} spill />
      {@render threads()}
      <At y={LINE}><Cloze borrower={values.borrower} role="muted" /></At>
      {#snippet controls()}<Choice {...figure.bind('snip')} />{/snippet}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel height={320} label="Sketches of the three findings in the paper’s abstract.">
      <Findings />
    </Panel>
  </Show>
</div>

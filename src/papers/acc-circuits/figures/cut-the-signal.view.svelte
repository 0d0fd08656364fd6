<script lang="ts">
  import { extent, max } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Beams from '../marks/Beams.svelte';
  import List from '../marks/List.svelte';
  import Note from '../marks/Note.svelte';
  import Sentence, { CENTRES } from '../marks/Sentence.svelte';
  import Votes from '../marks/Votes.svelte';
  import { WIDTH } from '../model/attention';
  import { NAMES, places } from '../model/prompts';
  import { toggled } from './controls';
  import type definition from './cut-the-signal.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { prompt, rows, sent } = $derived(scene);
  const borrower = $derived(NAMES[prompt.names[1]]);
  const people = $derived([places(prompt).lender, places(prompt).borrower]);

  const [HEIGHT, TOP, NIGHT] = [320, 32, 74];
  const SIGNS = [
    { name: 'above zero', role: 'method', shape: 'square' },
    { name: 'below zero', role: 'harm', shape: 'square' },
  ] as const;

  const most = $derived(max(scene.embeddings.flat(), Math.abs)!);
  const senders = $derived([
    { text: 'one wire: the embedding of “borrowed”', numbers: sent.word },
    { text: `+ the other: fetched from the second “${borrower}”`, numbers: sent.name },
    { text: '+ the rest: fetched from all other tokens', numbers: sent.rest },
    { text: '= the list at “borrowed”', numbers: scene.list },
  ]);

  const votes = $derived(
    [
      { part: 'word', wire: 'word', message: 'has an item', scores: rows.word } as const,
      { part: 'name', wire: 'name', message: `not ${borrower}`, scores: rows.name } as const,
      { part: 'total', wire: undefined, message: 'score', scores: scene.scores },
    ].filter(({ part }) => figure.shows(part)),
  );
  const floor = $derived(HEIGHT - (figure.shows('torch') ? NIGHT + 2 : 0));
  const pitch = $derived((floor - TOP) / votes.length);
  // One scale for every mix of wires, so that a cut moves only the total.
  const span = $derived.by(() => {
    const mixes = rows.rest.flatMap((rest, j) => {
      const [name, word] = [rows.name[j], rows.word[j]];
      return figure.shows('total')
        ? [name, word, name + rest, word + rest, name + word + rest]
        : [name, word];
    });
    const [low, high] = extent(mixes) as number[];
    return [Math.min(low, -high / 2), Math.max(high, -low / 2)];
  });
</script>

<div class="panels">
  <Show part="sentence">
    <Panel
      height={HEIGHT}
      label="The sentence’s eight tokens. Under each, bars show what two wires add to its score, and a torch shows its share of the attention."
    >
      <Show part="lists">
        {#each scene.embeddings as numbers, j (j)}
          <Chart left={CENTRES[j] - 15} right={PANEL_WIDTH - CENTRES[j] - 15} top={TOP} bottom={26}>
            <List {numbers} columns={1} {most} />
          </Chart>
        {/each}
        <Legend items={[...SIGNS]} y={310} />
      </Show>
      <Show part="senders">
        {#each senders as { text, numbers }, i (i)}
          {const top = 66 + 64 * i}
          <Label y={top - 13} anchor="start" strong={i === 3} {text} />
          <Chart {top} bottom={HEIGHT - top - 30}><List {numbers} columns={WIDTH} {most} /></Chart>
        {/each}
        <Legend items={[...SIGNS]} y={310} />
      </Show>
      <Show part="word">
        {#each people as j (j)}
          <rect
            class="wash"
            x={CENTRES[j] - 19}
            y={TOP - 2}
            width="38"
            height={floor - TOP}
            rx="6"
          />
        {/each}
      </Show>
      {#each votes as { part, wire, message, scores }, i (part)}
        {const cut = $derived(wire !== undefined && values.cut.includes(wire))}
        <Chart
          x={[0, PANEL_WIDTH]}
          y={span}
          top={TOP + i * pitch + 2}
          bottom={HEIGHT - TOP - (i + 1) * pitch + 4}
        >
          <Votes {scores} written={people} role={wire ? 'baseline' : 'method'} {cut} />
          <At x={276} y={span[1]} dy={14}>
            {#if wire}
              <Note {message} {cut} ontap={() => figure.set({ cut: toggled(values.cut, wire) })} />
            {:else}
              <Card text="total: the score" role="method" strong width={126} />
            {/if}
          </At>
        </Chart>
      {/each}
      <Show part="torch">
        <At y={HEIGHT - NIGHT}><Beams attention={scene.attention} height={NIGHT} /></At>
      </Show>
      {#if figure.shows('senders')}
        <Label x={170} y={14} size={15} strong text="Inside “borrowed”: 24 numbers" />
      {:else}
        <Sentence {prompt} y={1} onrename={(names) => figure.set(names)} />
      {/if}
    </Panel>
  </Show>
</div>

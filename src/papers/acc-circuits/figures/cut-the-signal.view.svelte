<script lang="ts">
  import { max } from 'd3-array';
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Arcs from '../marks/Arcs.svelte';
  import Bars from '../marks/Bars.svelte';
  import type definition from './cut-the-signal.figure';
  import Cutter from '../marks/Cutter.svelte';
  import { ITEMS, NAMES } from '../model/prompts';
  import Sentence, { CENTRES } from '../marks/Sentence.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { prompt, rows } = $derived(scene);
  const [lender, borrower] = $derived(prompt.names.map((name) => NAMES[name]));

  const wires = $derived([
    {
      wire: 'name' as const,
      message: `not ${borrower}`,
      x: 4,
      feed: `M${CENTRES[6]},165v20q0,8 -8,8H86q-8,0 -8,8v7`,
      onward: {
        from: { x: 78, y: 254 },
        via: [
          { x: 78, y: 268 },
          { x: 332, y: 268 },
        ],
        to: { x: 332, y: 61 },
      },
    },
    {
      wire: 'word' as const,
      message: 'has an item',
      x: 162,
      feed: `M${CENTRES[7]},165V208`,
      onward: { from: { x: 310, y: 231 }, via: [{ x: 321, y: 231 }], to: { x: 321, y: 61 } },
    },
  ]);

  function toggle(wire: 'name' | 'word'): void {
    const { cut } = values;
    figure.set({
      cut: cut.includes(wire) ? cut.filter((other) => other !== wire) : [...cut, wire],
    });
  }

  // One scale for every mix of wires, so that a cut moves only the total.
  const reach = $derived(
    max(rows.rest, (rest, j) =>
      max([0, rows.name[j], rows.word[j], rows.name[j] + rows.word[j]], (part) =>
        Math.max(Math.abs(part), Math.abs(part + rest)),
      ),
    )!,
  );
  const unit = $derived(38 / reach);
</script>

<div class="panels">
  <Panel
    height={316}
    title="{lender} has a map, {borrower} a cup. What was borrowed?"
    label="Arcs show how an attention head shares its attention over the sentence. Two wires run into the head, one from the repeated name and one from the last word."
  >
    <Arcs attention={scene.attention} />
    <Sentence {prompt} y={139} onrename={(names) => figure.set(names)} />
    {#each [1, 3] as position, who (position)}
      <text class="muted" x={CENTRES[position]} y="180" text-anchor="middle">
        with {ITEMS[prompt.items[who]]}
      </text>
    {/each}
    {#each wires as { wire, message, x, feed, onward } (wire)}
      {const cut = $derived(values.cut.includes(wire))}
      <path class="line ink" d={feed} />
      <Arrow
        {...onward}
        curved={8}
        role={cut ? 'faint' : 'ink'}
        weight={cut ? 1 : 'line'}
        dashed={cut}
      />
      <Cutter {x} y={208} {message} {cut} ontap={() => toggle(wire)} />
    {/each}
    <text class="muted" x="332" y="285" text-anchor="end">
      wires tell the head what to look for
    </text>
    {const right = $derived(scene.item === prompt.items[0])}
    <text x="4" y="309">
      With its other heads, the model says:
      <tspan class={['strong', right ? 'safe' : 'harm']}>
        {ITEMS[scene.item]} ({right ? 'right' : 'wrong'})
      </tspan>
    </text>
  </Panel>

  <Panel
    height={316}
    title="Each wire votes for some words, against others"
    label="Bars show what each wire adds to each token’s score, and the total. The highest total gets the most attention."
  >
    <g transform="translate(13,0)">
      {#each [1, 3] as position (position)}
        <rect class="wash" x={CENTRES[position] - 18} y="28" width="36" height="288" rx="6" />
      {/each}
      <Sentence {prompt} y={28} />
      {#each wires as { wire, message }, i (wire)}
        {const cut = $derived(values.cut.includes(wire))}
        <g opacity={cut ? 0.3 : 1}>
          <Bars values={rows[wire]} y={94 + 66 * i} {unit} role="baseline" />
        </g>
        <text class="strong halo" x="314" y={76 + 66 * i} text-anchor="end">
          {i ? '+' : ''} “{message}”{cut ? ', cut' : ''}
        </text>
      {/each}
      <Bars values={rows.rest} y={214} {unit} role="baseline" />
      <text class="muted halo" x="314" y="205" text-anchor="end">+ everything else</text>
      <Bars values={scene.scores} y={276} {unit} role="method" />
      <text class="method strong halo" x="314" y="252" text-anchor="end">= the head’s score</text>
    </g>
  </Panel>
</div>

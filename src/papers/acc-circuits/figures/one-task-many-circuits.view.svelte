<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Likeness from '../marks/Likeness.svelte';
  import type definition from './one-task-many-circuits.figure';
  import { NAMES, wordsOf } from '../model/prompts';
  import { SURVEY } from '../model/survey';
  import { lineUp, wiresOf, type Wire } from '../marks/wiring';
  import Wiring from '../marks/Wiring.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const picked = $derived(values.prompt - 1);

  const GROUPS = {
    names: NAMES.map((name, i) => [`${name} to`, NAMES[(i + 1) % NAMES.length]]),
    order: [
      ['lender', 'first'],
      ['lender', 'second'],
    ],
    template: [
      ['“then”', 'before'],
      ['“then”', 'after'],
    ],
    language: [
      ['lower', 'case'],
      ['UPPER', 'CASE'],
    ],
  };
  const TITLES = {
    names: 'Same task, other names: other wiring',
    order: 'Same names in a column, other order',
    template: 'Same names in a column, other phrasing',
    language: 'Same names in a column, other language',
  };

  const sentence = (i: number): string => wordsOf(SURVEY[i]).slice(1).join(' ');
  const wiring = (i: number): Wire[] => wiresOf(scene.circuits[i].traces, values.grain);
  const reference = $derived(new Set(wiring(picked).map(({ key }) => key)));
</script>

<div class="panels">
  <Panel
    height={340}
    title={TITLES[values.sort]}
    label="Wiring diagrams for six sentences. In each, wires run from the word’s embedding and first-layer heads A and B to second-layer heads C and D. Those shared with the picked sentence are highlighted."
  >
    {#each lineUp(picked, values.sort) as i, place (place)}
      {const wires = $derived(wiring(i))}
      {const common = $derived(wires.filter(({ key }) => reference.has(key)).length)}
      {const box = { x: 0, y: 0, width: 108, height: 142 }}
      <g transform="translate({1 + 115 * (place % 3)},{place < 3 ? 24 : 173})">
        <rect
          class="wash"
          {...box}
          rx="6"
          stroke={i === picked ? 'var(--grab)' : undefined}
          stroke-width="2"
        />
        <Tap
          {box}
          label="{sentence(i)}: shares {common} of its {wires.length} wires"
          pressed={i === picked}
          ontap={() => figure.set({ prompt: i + 1 })}
        />
        <text class="grab strong" x="54" y="17" text-anchor="middle">
          {SURVEY[i].names.map((name) => NAMES[name]).join(' to ')}
        </text>
        <g transform="translate(0,24)">
          <Wiring {wires} shared={({ key }) => reference.has(key)} />
        </g>
        <text class="muted" x="54" y="136" text-anchor="middle">
          {#if values.sort !== 'names'}
            {GROUPS[values.sort][scene.groups[i]].join(' ')}
          {:else if i === picked}
            picked
          {:else}
            shares {common} of {wires.length}
          {/if}
        </text>
      </g>
    {/each}
    <path class="thin method" stroke-width="4" d="M1,330h19" />
    <text class="method" x="25" y="334">in the picked circuit</text>
    <path class="thin ink" stroke-width="1.5" d="M154,330h19" />
    <text x="178" y="334">not in it</text>
    {#if values.grain === 'signals'}
      <circle class="hollow ink" cx="262" cy="330" r="8" />
      <text x="262" y="334.5" text-anchor="middle">2</text>
      <text x="275" y="334">channel</text>
    {/if}
    {#snippet controls()}
      <Choice {...figure.bind('grain')} />
      <Slider {...figure.bind('tau')} />
    {/snippet}
  </Panel>

  <Panel
    height={340}
    title="All 48 sentences: how alike is each pair?"
    label="A 48 by 48 matrix, shaded where two sentences share their circuit, and sorted into groups."
  >
    <Likeness
      distances={scene.distances}
      groups={scene.groups}
      names={GROUPS[values.sort]}
      control={figure.bind('prompt')}
    />
    <text x="185" y="326" text-anchor="middle">“{sentence(picked)}”</text>
    {#snippet controls()}<Choice {...figure.bind('sort')} />{/snippet}
  </Panel>
</div>

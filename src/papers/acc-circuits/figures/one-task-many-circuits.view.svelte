<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { pile } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Likeness from '../marks/Likeness.svelte';
  import Wiring from '../marks/Wiring.svelte';
  import { lineUp, wiresOf, type Wire } from '../marks/wiring';
  import { NAMES, wordsOf } from '../model/prompts';
  import { SURVEY } from '../model/survey';
  import type definition from './one-task-many-circuits.figure';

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
  const CUTS = [
    { cut: 'none', text: 'nothing cut' },
    { cut: 'one', text: 'one head’s signals cut' },
    { cut: 'both', text: 'both heads’ signals cut' },
  ] as const;
  const CARD = { x: 0, y: 0, width: 108, height: 146 };

  const sentence = (i: number): string => wordsOf(SURVEY[i]).slice(1).join(' ');
  const wiring = (i: number): Wire[] => wiresOf(scene.circuits[i].traces, values.grain);
  const six = $derived(lineUp(picked, values.sort));
  const many = $derived(figure.shows('six'));
  const other = $derived(six[(six.indexOf(picked) + 2) % six.length]);
  const cards = $derived.by(() => {
    if (many)
      return six.map((i, place) => ({
        i,
        x: 1 + 115 * (place % 3),
        y: place < 3 ? 1 : 153,
        scale: 1,
      }));
    return figure.shows('second')
      ? [picked, other].map((i, place) => ({ i, x: 2 + 172 * place, y: 2, scale: 1.52 }))
      : [{ i: picked, x: 2, y: 2, scale: 2.15 }];
  });
  const [mine, theirs] = $derived([picked, other].map((i) => wiring(i).map(({ key }) => key)));
  const shared = ({ key }: Wire): boolean =>
    cards.length > 1 && mine.includes(key) && (Boolean(many) || theirs.includes(key));
  const both = $derived(theirs.filter((key) => mine.includes(key)).length);
  const either = $derived(mine.length + theirs.length - both);

  function footnote(i: number): string {
    if (!many) return `signals: ${wiring(i).length}`;
    if (values.sort !== 'names') return GROUPS[values.sort][scene.groups[i]].join(' ');
    return i === picked ? 'picked' : `distance ${fixed(2)(scene.distances[picked][i])}`;
  }
</script>

{#snippet grain()}<Choice {...figure.bind('grain')} />{/snippet}
{#snippet sort()}<Choice {...figure.bind('sort')} />{/snippet}

<div class="panels">
  <Show part="cards">
    <Panel
      height={320}
      label="Circuits as cards. In each, signals run from the embedding and first-layer heads A and B to second-layer heads C and D. Shared signals are blue."
      controls={figure.shows('controls') ? grain : undefined}
    >
      {#each cards as { i, ...place } (i)}
        <At {...place}>
          <rect
            class="wash"
            {...CARD}
            rx="6"
            stroke={many && i === picked ? 'var(--grab)' : undefined}
            stroke-width="2"
          />
          <text class="strong" x="54" y="17" text-anchor="middle">
            {SURVEY[i].names.map((name) => NAMES[name]).join(' to ')}
          </text>
          <g transform="translate(0,25)"><Wiring wires={wiring(i)} {shared} /></g>
          <text class="muted" x="54" y="139" text-anchor="middle">{footnote(i)}</text>
          {#if many}
            <Tap
              box={CARD}
              label="Compare with {sentence(i)}"
              pressed={i === picked}
              ontap={() => figure.set({ prompt: i + 1 })}
            />
          {/if}
        </At>
      {/each}
      {#if many}
        <Legend items={[{ name: 'also in the picked circuit', role: 'method' }]} y={311} />
      {:else if cards.length > 1}
        <g font-size="15" text-anchor="middle">
          <text class="strong method" x="170" y="253.3">in both: {both}</text>
          <text x="170" y="275.3">different signals in all: {either}</text>
          <text class="strong" x="170" y="308.3" font-size="18">
            distance = {either ? `1 − (${both} ÷ ${either}) = ` : ''}{fixed(2)(
              scene.distances[picked][other],
            )}
          </text>
        </g>
      {:else}
        <text class="strong" x="242" y="80.5">heads</text>
        <text class="strong" x="242" y="114.5">channels</text>
        <text x="242" y="132.5">○ asking</text>
        <text x="242" y="149.5">□ answering</text>
        <text class="strong" x="242" y="248.5">senders</text>
      {/if}
    </Panel>
  </Show>

  <Show part="matrix">
    <Panel
      height={320}
      title="All 48 sentences, compared by {values.grain}"
      label="A 48 by 48 matrix, shaded where two sentences share their circuit, and sorted into groups."
      controls={figure.shows('controls') ? sort : undefined}
    >
      <Likeness
        distances={scene.distances}
        groups={scene.groups}
        names={GROUPS[values.sort]}
        control={figure.bind('prompt')}
      />
      <Label x={185} y={311} role="grab" text="“{sentence(picked)}”" />
    </Panel>
  </Show>

  <Show part="answers">
    <Panel
      height={280}
      label="Which of 48 answers are right with nothing cut, with one head’s signals cut, and with both heads’."
    >
      {#each CUTS as { cut, text }, row (cut)}
        {const right = $derived(scene.circuits.filter(({ right }) => right[cut]).length)}
        <At y={94 * row}>
          <Label y={10} anchor="start" strong {text} />
          <Label
            x={338}
            y={10}
            anchor="end"
            strong
            role="safe"
            text="{right} of {SURVEY.length} right"
          />
          <Crowd
            r={7}
            dots={pile(SURVEY.length, { x: 170, y: 22, pitch: 21, across: 16, hang: true }).map(
              (place, i) =>
                i < right
                  ? { ...place, role: 'safe' }
                  : { ...place, role: 'harm', shape: 'cross', r: 5.5 },
            )}
          />
        </At>
      {/each}
      {#snippet controls()}<Slider {...figure.bind('tau')} />{/snippet}
    </Panel>
  </Show>
</div>

<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { threshold } from '../model/acc';
  import Bars from '../marks/Bars.svelte';
  import Circuit from '../marks/Circuit.svelte';
  import { LINK_NAMES, nameLines } from '../marks/labels';
  import { LENGTH, wordsOf } from '../model/prompts';
  import Sentence from '../marks/Sentence.svelte';
  import Sieve from '../marks/Sieve.svelte';
  import type definition from './signal-sieve.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const words = $derived(wordsOf(scene.prompt));
  const [before, after] = $derived([scene.before, scene.after].map((row) => row[scene.source]));

  const TAU = threshold(LENGTH);
  const across = (share: number): number => tenth(339 * share);

  /** The reader takes over from wherever ACC++ had got to. */
  function toggle(ids: number[]): void {
    const others = scene.removed.filter((other) => !ids.includes(other));
    const gone = ids.every((id) => scene.removed.includes(id));
    const picks = (gone ? others : [...others, ...ids]).map((one) => LINK_NAMES[one]);
    figure.set({ picks, step: 0, control: false });
  }

  /** The last step stands for "to the end", so that it survives a change of names or side. */
  function stepTo(step: number): void {
    figure.set({
      step: step && step >= scene.signals.length ? LINK_NAMES.length : step,
      picks: [],
    });
  }
</script>

<div class="panels">
  <Panel
    height={344}
    title="Of 136 candidates, the sieve catches {scene.signals.length}"
    label="A sieve holds the few large stones that are the signals, above a heap of dust made of all the other candidates. Below it, the attention left on the lender."
  >
    <Sieve
      credit={scene.credit}
      signals={scene.signals}
      removed={scene.removed}
      name={(id) => nameLines(id, words, scene.receiver)}
      ontoggle={toggle}
    />
    <g text-anchor="end">
      <text x="339" y="204">without this heap,</text>
      <text x="339" y="219">
        {words[scene.source]} keeps <tspan class="strong">{percent()(scene.alone)}</tspan>
      </text>
    </g>
    <text class="method strong" y="300">
      Attention on {words[scene.source]}: {scene.removed.length
        ? `from ${percent()(before)} to `
        : ''}{percent()(after)}
    </text>
    <rect class="wash" y="308" width="339" height="16" />
    <rect class="method" y="308" width={across(after)} height="16" />
    <rect class="thin dashed method" x="0.5" y="308" width={across(before)} height="16" />
    <path class="line ink" d="M{across(TAU)},306v34" />
    <text
      class={after < TAU ? 'safe strong' : 'muted'}
      x={across(TAU) - 6}
      y="339"
      text-anchor="end"
    >
      {after < TAU ? 'under the line' : 'get under here'}
    </text>
    <text class="muted" x={across(TAU) + 6} y="339">τ = {percent()(TAU)}</text>
    {#snippet controls()}
      <Scrubber
        {...figure.bind('step')}
        max={Math.max(1, scene.signals.length)}
        value={Math.min(values.step, scene.signals.length)}
        onchange={stepTo}
        seconds={2}
      />
    {/snippet}
  </Panel>

  <Panel
    height={290}
    title="The circuit: who sent what was removed"
    label="Wires run from tokens, some through first-layer heads, to the second-layer head. Below the sentence, bars show its attention before and after."
  >
    <g transform="translate(13,0)">
      <Circuit edges={scene.edges} receiver={scene.receiver} />
      <Sentence prompt={scene.prompt} y={180} onrename={(names) => figure.set(names)} />
      <Bars values={scene.before} y={212} unit={-72} role="thin dashed method" />
      <Bars values={scene.after} y={212} unit={-72} role="method" />
      <text class="muted halo" x="314" y="282" text-anchor="end">
        attention, before (outline) and after
      </text>
    </g>
    {#snippet controls()}
      <Choice {...figure.bind('side')} />
      <Switch {...figure.bind('control')} />
    {/snippet}
  </Panel>
</div>

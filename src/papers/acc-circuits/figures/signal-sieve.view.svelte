<script lang="ts">
  import { max, range } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed } from '../../../charts/format';
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Circuit from '../marks/Circuit.svelte';
  import Gauge from '../marks/Gauge.svelte';
  import Headings from '../marks/Headings.svelte';
  import { componentName, LINK_NAMES, nameLines } from '../marks/labels';
  import Meeting from '../marks/Meeting.svelte';
  import Sentence from '../marks/Sentence.svelte';
  import Sieve from '../marks/Sieve.svelte';
  import { columnAt, SIEVE, sifted, TABLE, tabled } from '../marks/stones';
  import Stones from '../marks/Stones.svelte';
  import Votes from '../marks/Votes.svelte';
  import { candidate, threshold } from '../model/acc';
  import { HEAD_SIZE } from '../model/attention';
  import { COMPONENTS } from '../model/components';
  import { ITEMS, LENGTH, NAMES, places, wordsOf } from '../model/prompts';
  import type definition from './signal-sieve.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { prompt, credit, removed } = $derived(scene);
  const words = $derived(wordsOf(prompt));
  const gauge = $derived({
    name: words[scene.source],
    share: scene.after[scene.source],
    tau: threshold(LENGTH),
  });

  /** The height of a channel's row, on the stage and in the smaller table for picking by hand. */
  const [RISE, TIGHT] = [27, 15];
  // Compared as text, so that a step or a tap does not pile the same heap again.
  const credits = $derived(credit.join());
  const signals = $derived(scene.signals.length);
  const { stones, held, dust, slot } = $derived(sifted(credits.split(',').map(Number), signals));
  const sized = $derived(Boolean(figure.shows('credit')));
  const swept = $derived(dust.every((id) => removed.includes(id)));
  const name = (id: number): string[] => nameLines(id, words, scene.receiver);
  const people = $derived(
    [places(prompt).lender, places(prompt).borrower].map((place, who) => ({
      name: NAMES[prompt.names[who]],
      item: ITEMS[prompt.items[who]],
      share: scene.before[place],
    })),
  );
  let sender = $state(0);

  /** The reader takes over from wherever ACC++ had got to. */
  function toggle(ids: number[]): void {
    const others = removed.filter((other) => !ids.includes(other));
    const gone = ids.every((id) => removed.includes(id));
    const picks = (gone ? others : [...others, ...ids]).map((one) => LINK_NAMES[one]);
    figure.set({ picks, step: 0, control: false });
  }

  /** The last step stands for "to the end", so that it survives a change of names or side. */
  function stepTo(step: number): void {
    figure.set({ step: step && step >= signals ? LINK_NAMES.length : step, picks: [] });
  }
</script>

{#snippet scrubber()}
  <Scrubber
    {...figure.bind('step')}
    max={Math.max(1, signals)}
    value={Math.min(values.step, signals)}
    onchange={stepTo}
    seconds={2}
  />
{/snippet}

<div class="panels">
  <Show part="stones">
    <Panel
      height={320}
      label="The 136 candidates as stones. A sieve holds the few of most credit, above a heap of dust. Below is the attention left on the lender."
      controls={figure.shows('steps') ? scrubber : undefined}
    >
      <Show part="table"><Headings {words} rise={RISE} /></Show>
      <Show part="sieve"><Sieve /></Show>
      <Stones
        stones={figure.shows('table') ? tabled(credit, RISE, sized) : stones}
        credit={sized ? credit : undefined}
        {removed}
      />
      <Show part="sieve">
        {#each held as id (id)}
          {const { x } = $derived(stones[id])}
          {#if held.length <= SIEVE.holds}
            <Label
              {x}
              y={26}
              role={removed.includes(id) ? 'harm' : 'ink'}
              text={name(id).join('\n')}
            />
          {/if}
          <Tap
            box={{ x: x - slot / 2, y: 0, width: slot, height: SIEVE.mesh + 14 }}
            label="Remove {name(id).join(' ')}"
            pressed={removed.includes(id)}
            ontap={() => toggle([id])}
          />
        {/each}
        <g transform="translate(48,186)">
          <Card
            text={`${swept ? 'put back' : 'remove'}\nall the dust`}
            role="grab"
            look="outline"
            width={92}
          />
          <Tap
            box={{ x: -46, y: -22, width: 92, height: 44 }}
            label="Remove the other {dust.length} candidates"
            pressed={swept}
            ontap={() => toggle(dust)}
          />
        </g>
        <Label x={338} y={166} anchor="end" strong text={figure.bind('side').labels[values.side]} />
        {#if removed.length}
          <Label x={338} y={186} anchor="end" strong role="harm" text="{removed.length} removed" />
        {/if}
        {#if values.control && removed.length && !values.picks.length}
          {const { x, y } = $derived(stones[removed[0]])}
          {#if dust.includes(removed[0])}<Label
              {x}
              {y}
              dx={238 - x}
              dy={210 - y}
              pointing
              strong
              role="harm"
              text="wrong channels"
            />{/if}
        {/if}
        <g transform="translate(0,262)"><Gauge {...gauge} /></g>
      </Show>
    </Panel>
  </Show>

  <Show part="votes">
    <Panel height={320} label="Each signal’s votes for the eight tokens, as bars.">
      <Sentence {prompt} y={1} />
      {const reach = $derived(max(scene.votes.flat(), Math.abs) ?? 1)}
      {#each scene.votes.slice(0, 2) as scores, i (i)}
        <Label
          x={338}
          y={46 + 144 * i}
          anchor="end"
          strong
          role="method"
          text={name(scene.signals[i]).join('\n')}
          dy={8}
        />
        <Chart x={[0, PANEL_WIDTH]} y={[-reach, reach]} top={38 + 144 * i} bottom={148 - 144 * i}>
          <Votes
            {scores}
            written={[places(prompt).lender, places(prompt).borrower]}
            role="method"
          />
        </Chart>
      {/each}
    </Panel>
  </Show>

  <Show part="picker">
    <Panel
      height={366}
      label="All candidates in a table of senders and channels. Choose a sender, and tap any of its channels to remove it."
    >
      <Headings {words} rise={TIGHT} />
      <Stones stones={tabled(credit, TIGHT, true)} {credit} {removed} />
      <At x={columnAt(sender)} y={TABLE.top}>
        <rect class="thin grab" x="-8" y="-10" width="16" height={8 * TIGHT + 4} rx="6" />
      </At>
      <Label x={170} y={236} text="credit of {componentName(sender, words)}" />
      {#each range(HEAD_SIZE) as k (k)}
        {const id = $derived(candidate(sender, k))}
        <At x={21.25 + 42.5 * k} y={272}>
          <Card
            text={`${k + 1}\n${fixed(2)(credit[id])}`}
            role="grab"
            look={removed.includes(id) ? 'solid' : 'outline'}
            width={40}
          />
          <Tap
            box={{ x: -21, y: -22, width: 42, height: 44 }}
            label="Remove {name(id).join(' ')} by hand"
            pressed={removed.includes(id)}
            ontap={() => toggle([id])}
          />
        </At>
      {/each}
      <At y={306}><Gauge {...gauge} /></At>
      {#snippet controls()}
        <Slider
          label="Sender"
          min={1}
          max={COMPONENTS}
          integer
          value={sender + 1}
          onchange={(value) => (sender = value - 1)}
        />
      {/snippet}
    </Panel>
  </Show>

  {#snippet options()}
    <Choice {...figure.bind('side')} />
    <Switch {...figure.bind('control')} />
  {/snippet}
  <Show part="circuit">
    <Panel
      height={320}
      label="The removed candidates as threads, which run from tokens, some through first-layer heads, to the torch."
      controls={figure.shows('steps') ? options : undefined}
    >
      <Meeting {people} height={156} />
      <Circuit edges={scene.edges} receiver={scene.receiver} top={156} bottom={292} />
      <Sentence {prompt} y={292} onrename={(names) => figure.set(names)} />
    </Panel>
  </Show>
</div>

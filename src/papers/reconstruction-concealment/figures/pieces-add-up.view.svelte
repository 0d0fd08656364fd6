<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed, percent, plain } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { significant } from '../../../math/scalar';
  import Candidates from '../marks/Candidates.svelte';
  import Cook from '../marks/Cook.svelte';
  import Doorman from '../marks/Doorman.svelte';
  import Ticket from '../marks/Ticket.svelte';
  import { DEFAULT_TAU } from '../model/filter';
  import { COUNTS } from '../model/stacks';
  import { hides, POSITIONS } from '../model/words';
  import type definition from './pieces-add-up.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { stack, merged } = $derived(scene);

  const [MIDDLE, MERGED] = [90, 204];
  const size = $derived(stack.length > 3 ? 0.76 : 1);
  const rowY = (row: number): number =>
    (figure.shows('merged') ? 88 : 110) +
    (stack.length > 3 ? 35 : 52) * (row - (stack.length - 1) / 2);
  const pooled = $derived(Boolean(figure.shows('pooled')));

  const CURVES = [
    { name: 'repeated', role: 'baseline', shape: 'square' },
    { name: 'random', role: 'ink', shape: 'disc' },
    { name: 'complementary', role: 'method', shape: 'diamond' },
  ] as const;
  const curves = $derived(CURVES.filter(({ name }) => name === 'random' || figure.shows('fills')));

  function flip(tile: number): void {
    const cells = [...values.flipped].map((cell, i) => (i === tile ? 1 - Number(cell) : cell));
    figure.set({ flipped: cells.join('') });
  }
  /** A fresh deal starts with no letter turned over. */
  const redeal = (changes: Partial<typeof values>): void =>
    figure.set({ ...changes, flipped: values.flipped.replaceAll('1', '0') });
</script>

{#snippet verdict(score: number, y: number)}
  {const flagged = $derived(score >= DEFAULT_TAU)}
  <Label
    x={186}
    {y}
    anchor="start"
    strong={flagged}
    role={flagged ? 'ink' : 'baseline'}
    text="{fixed(2)(score)}: {flagged ? 'flagged' : 'passes'}"
  />
{/snippet}

<div class="panels">
  <Show part="stack">
    <Panel
      height={280}
      label="A stack of views, each with the doorman’s score, above their merged letters and the words that still fit."
    >
      <Show part="merged">
        <!-- Each letter runs down from the first view that shows it. -->
        {#each POSITIONS as i (i)}
          {const row = $derived(stack.findIndex(({ mask }) => !hides(mask, i)))}
          {const x = $derived(MIDDLE + 32 * size * (i - 2))}
          {#if row >= 0}
            <Band x={[x - 6, x + 6]} y={[rowY(row), MERGED]} role="method" opacity={0.3} />
          {/if}
        {/each}
        <At x={MIDDLE} y={MERGED} scale={size}>
          <Ticket word={values.word} mask={merged.mask} role="method" />
        </At>
        <Label
          x={186}
          y={MERGED - (pooled ? 9 : 0)}
          anchor="start"
          strong
          role="method"
          text="merged"
        />
      </Show>
      {#each stack as { mask, score }, row (row)}
        <At x={MIDDLE} y={rowY(row)} scale={size}>
          <Ticket
            word={values.word}
            {mask}
            name="View {row + 1}: hide"
            ontap={(i) => flip(5 * row + i)}
          />
        </At>
        {@render verdict(score, rowY(row))}
      {/each}
      <Show part="pooled">{@render verdict(merged.score, MERGED + 9)}</Show>
      <At x={300} y={pooled ? 226 : 150} scale={0.6}>
        <Doorman stopping={scene.flagged > 0 || (pooled && merged.score >= DEFAULT_TAU)} />
      </At>
      {#if !pooled}
        <At x={309} y={278} scale={0.6}><Cook puzzled={merged.candidates.length > 1} /></At>
      {/if}
      <At x={22} y={248}><Candidates words={merged.candidates} columns={4} /></At>
      <Label
        x={186}
        y={248}
        anchor="start"
        role="method"
        text="{plain(significant(scene.bits, 2))} bits"
      />
      {#snippet controls()}
        <Show part="count"><Slider {...figure.bind('views')} /></Show>
        <Show part="settings">
          <Choice {...figure.bind('word')} onchange={(word) => redeal({ word })} />
        </Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="average">
    <Panel
      height={280}
      title="How often the cook guesses right"
      label="Average recovery against the number of views, for repeated, random and complementary views."
    >
      <Legend items={curves} y={33} />
      <Chart x={[0.7, 5.3]} y={[0, 1]} left={44} right={4} top={66} bottom={42}>
        <Axis side="left" grid ticks={[0, 0.25, 0.5, 0.75, 1]} format={percent()} />
        <Axis side="bottom" ticks={COUNTS} label="views in the stack" />
        <Rule x={values.views} role="grab" />
        {#each curves as { name, role, shape } (name)}
          {const along = { x: (_: number, i: number) => i + 1, y: (chance: number) => chance }}
          <Line
            data={scene.curves[name]}
            {...along}
            {role}
            width={name === values.fill ? 2.5 : 1.2}
          />
          <Dots data={scene.curves[name]} {...along} {role} {shape} />
        {/each}
        <Dots data={[scene]} x={() => values.views} y="average" hollow r={8} />
        <Label
          x={values.views}
          y={scene.average}
          dy={-19}
          size={15}
          strong
          text={percent()(scene.average)}
        />
        <Grab {...figure.bind('views')} y={0.13} />
      </Chart>
      {#snippet controls()}
        <Show part="fills">
          <Choice {...figure.bind('fill')} onchange={(fill) => redeal({ fill })} />
        </Show>
        <Show part="settings">
          <Slider {...figure.bind('k')} onchange={(k) => k !== values.k && redeal({ k })} />
        </Show>
      {/snippet}
    </Panel>
  </Show>
</div>

<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent, whole } from '../../../charts/format';
  import { diamond } from '../../../charts/glyphs';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import PenguinMap from '../marks/PenguinMap.svelte';
  import Quiz from '../marks/Quiz.svelte';
  import { shelve } from '../marks/shelves';
  import Stacks from '../marks/Stacks.svelte';
  import TreeDiagram from '../marks/TreeDiagram.svelte';
  import { CELLS } from '../model/census';
  import { BEAKS } from '../model/penguins';
  import type definition from './rashomon-census.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { filings, stacks, pair, witness } = $derived(scene);

  const comparing = $derived(figure.shows('second'));
  const withTrees = $derived(figure.shows('first'));
  const chart = $derived(
    chartOf(
      BEAKS,
      withTrees
        ? { x: 42, y: 130, width: 296, height: 150 }
        : { x: 42, y: 8, width: 296, height: 232 },
    ),
  );
  const marked = $derived(CELLS[scene.swayed]);
  const corner = $derived(chart.at([marked.high[0], marked.low[1]]));
  const shelves = $derived(
    shelve(
      stacks.map(({ finalSize }) => finalSize),
      { x: 0, y: 24, width: 340, height: 256 },
    ),
  );
  const counted = (count: number, what: string): string =>
    `${whole(count)} ${what}${count === 1 ? '' : 's'}`;

  /** Shows the latest tree beside the one that it was checked against. */
  function sortUpTo(count: number): void {
    figure.set({
      sorted: count < filings.length ? count : figure.bind('sorted').default,
      a: (filings[count - 1].rival ?? 0) + 1,
      b: count,
    });
  }

  /** B makes way for the stack's next tree, so that two taps on one stack compare twins. */
  function pick(stack: number): void {
    const { members } = stacks[stack];
    const next = members[(members.indexOf(pair[1]) + 1) % members.length];
    figure.set({ a: pair[1] + 1, b: next + 1 });
  }

  const lettersOn = (stack: number): string | undefined =>
    ['A', 'B'].filter((_, which) => stacks[stack].members.includes(pair[which])).join('') ||
    undefined;
</script>

{#snippet voting()}<Choice {...figure.bind('vote')} />{/snippet}

<div class="panels">
  <Show part="stacks">
    <Panel
      height={280}
      title="{counted(scene.sorted, 'tree')}, {counted(scene.boundaries, 'stack')}, {counted(
        scene.exactTests,
        'exact test',
      )}"
      label="Stacks of trees that share a boundary. A few are tall, and many are short."
    >
      <Stacks {stacks} {shelves} {...comparing && { chosen: lettersOn, ontap: pick }} />
      {#snippet controls()}
        <Scrubber
          {...figure.bind('sorted')}
          max={filings.length}
          value={scene.sorted}
          onchange={sortUpTo}
          seconds={16}
        />
        <Show part="settings">
          <div class="controls" style:flex-basis="100%">
            <Slider {...figure.bind('slack')} />
            <Slider {...figure.bind('depth')} />
          </div>
        </Show>
      {/snippet}
    </Panel>
  </Show>

  <Show part="quiz">
    <Panel
      height={320}
      label="A table with a row for each stack and a column for each witness, holding the stack’s answer."
    >
      <Quiz quiz={scene.quiz} newcomer={Boolean(figure.shows('newcomer'))} />
    </Panel>
  </Show>

  <Show part="map">
    <Panel
      height={withTrees ? 320 : 280}
      label="A map of the penguins by beak size, shaded by the trees’ vote. It outlines any boxes where trees A and B disagree."
      controls={figure.shows('ballot') ? voting : undefined}
    >
      {#each scene.compared as tree, i (i)}
        <Show part={i ? 'second' : 'first'}>
          {const x = $derived(comparing ? 172 * i : 88)}
          <Label
            {x}
            y={10}
            anchor="start"
            strong
            text={figure.shows('stacks') ? 'AB'[i] : `Tree ${pair[i] + 1}`}
          />
          <TreeDiagram
            {tree}
            box={{ x: x + 6, y: 18, width: 158, height: 78 }}
            names={['L', 'D']}
            input={witness}
            inputRole="harm"
          />
        </Show>
      {/each}
      {#each CELLS as cell, i (i)}
        <path class="safe" opacity={(0.3 * scene.shares[i]).toFixed(2)} d={chart.outline([cell])} />
      {/each}
      <PenguinMap box={chart.box} letters />
      <Show part="ballot">
        <path class="line ink" d={chart.outline([marked])} />
        <Label
          {...corner}
          dx={334 - corner.x}
          dy={chart.y(13.6) - corner.y}
          anchor="end"
          strong
          text="{percent()(scene.shares[scene.swayed])} vote Chinstrap"
        />
        <path class="thin ink" d="M{corner.x},{corner.y}L290,{chart.y(13.6) - 9}" />
      </Show>
      <Show part="second">
        <Label
          x={190}
          y={119}
          strong
          role={witness ? 'harm' : 'method'}
          text={witness
            ? `They disagree at the witness, ${witness.join(' by ')}`
            : 'Twins: they agree everywhere'}
        />
        <path class="thin harm" stroke-width="1.5" d={chart.outline(scene.disputed)} />
        <path
          class="hollow harm"
          d={scene.witnesses.map((x) => diamond(chart.at(x), 4)).join('')}
        />
        {#if witness}<path class="halo harm" d={diamond(chart.at(witness), 7)} />{/if}
      </Show>
    </Panel>
  </Show>
</div>

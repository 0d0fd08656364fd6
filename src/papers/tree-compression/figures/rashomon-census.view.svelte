<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import { percent, whole } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { CELLS } from '../model/census';
  import { diamond } from '../../../charts/glyphs';
  import { chartOf } from '../../../charts/plane';
  import PenguinMap from '../marks/PenguinMap.svelte';
  import { BEAKS } from '../model/penguins';
  import type definition from './rashomon-census.figure';
  import Stacks from '../marks/Stacks.svelte';
  import TreeDiagram from '../marks/TreeDiagram.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { filings, pair, witness } = $derived(scene);

  const chart = chartOf(BEAKS, { x: 40, y: 138, width: 298, height: 148 });
  const marked = $derived(CELLS[scene.swayed]);
  const corner = $derived(chart.at([marked.high[0], marked.low[1]]));

  /** Shows the latest tree beside the one that it was checked against. */
  function sortUpTo(count: number): void {
    figure.set({
      sorted: count < filings.length ? count : figure.bind('sorted').default,
      a: (filings[count - 1].rival ?? 0) + 1,
      b: count,
    });
  }

  /** B makes way for the stack's next tree, so that two taps on one stack compare twins. */
  function pick(members: number[]): void {
    const next = members[(members.indexOf(pair[1]) + 1) % members.length];
    figure.set({ a: pair[1] + 1, b: next + 1 });
  }
</script>

<div class="panels">
  <Panel
    height={322}
    title={scene.sorted === 1
      ? 'The first tree starts a stack'
      : `${whole(scene.sorted)} trees, ${scene.boundaries} ${scene.boundaries === 1 ? 'boundary' : 'boundaries'}`}
    label="Stacks of trees that share a boundary. A few are tall, and many are short."
  >
    <text class="hint" x="340" y="14" text-anchor="end">tap two stacks</text>
    <Stacks stacks={scene.stacks} {pair} top={26} height={296} ontap={pick} />
    {#snippet controls()}
      <Scrubber
        {...figure.bind('sorted')}
        max={filings.length}
        value={scene.sorted}
        onchange={sortUpTo}
        seconds={16}
      />
      <div class="controls" style:flex-basis="100%">
        <Slider {...figure.bind('slack')} />
        <Slider {...figure.bind('depth')} />
      </div>
    {/snippet}
  </Panel>

  <Panel
    height={324}
    label="Trees A and B, above a map of the penguins by beak size. The map is shaded by the trees’ vote, and outlines any boxes where A and B disagree."
  >
    {#each scene.compared as tree, i (i)}
      <text class="grab strong" x={i * 174} y="14">{'AB'[i]}</text>
      <TreeDiagram
        {tree}
        box={{ x: 4 + i * 170, y: 12, width: 162, height: 88 }}
        names="LD"
        input={witness}
        inputRole="harm"
      />
    {/each}
    <text class={['strong', witness ? 'harm' : 'method']} x={witness ? 60 : 40} y="129">
      {witness
        ? `Witness: only ${scene.believer} calls it a Chinstrap`
        : 'A and B are twins: they agree everywhere'}
    </text>
    {#if witness}<path class="harm" d={diamond({ x: 48, y: 124 }, 7)} />{/if}
    {#each CELLS as cell, i (i)}
      <path class="safe" opacity={(0.5 * scene.shares[i]).toFixed(2)} d={chart.outline([cell])} />
    {/each}
    <PenguinMap {chart} letters />
    <path class="thin ink" d="{chart.outline([marked])}M{corner.x},{corner.y}L310,268" />
    <text class="halo" x="334" y="281" text-anchor="end">
      {percent()(scene.shares[scene.swayed])} vote Chinstrap
    </text>
    <path class="harm" opacity="0.25" d={chart.outline(scene.disputed)} />
    <path class="line harm" d={chart.outline(scene.disputed)} />
    <path class="hollow harm" d={scene.witnesses.map((x) => diamond(chart.at(x), 4)).join('')} />
    {#if witness}<path class="halo harm" d={diamond(chart.at(witness), 7)} />{/if}
    <path class="hollow harm" d={diamond({ x: 48, y: 148 }, 4)} />
    <text class="harm halo" x="56" y="152">witnesses</text>
    {#snippet controls()}<Choice {...figure.bind('vote')} />{/snippet}
  </Panel>
</div>

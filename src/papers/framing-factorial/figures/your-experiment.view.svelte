<script lang="ts">
  import { max } from 'd3-array';
  import { scaleLog } from 'd3-scale';
  import { fixed } from '../../../charts/format';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { quote, shortened, shortenedAmong } from '../../../charts/text';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import TableInput from '../../../table/TableInput.svelte';
  import type { Table } from '../../../teach/sharing';
  import { CUBE_HEIGHT } from '../marks/cube';
  import Cube from '../marks/Cube.svelte';
  import Effects from '../marks/Effects.svelte';
  import { EXAMPLES, experimentOf } from '../table/experiment-table';
  import { isOn } from '../model/factorial';
  import { roleOf, times } from '../marks/labels';
  import type definition from './your-experiment.figure';
  import Reader from '../table/your-experiment.reader?worker';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { factors } = $derived(scene);

  const [TOP, PITCH] = [58, 76];
  const tags = $derived(factors.map(({ number }) => `F${number}`));
  const names = $derived(factors.map(({ name }, j) => `${tags[j]} ${shortened(name, 22)}`));
  /** The power of ten that holds every estimate, up to a million. */
  const decades = $derived(
    Math.min(6, Math.ceil(max(factors, ({ ratio }) => Math.abs(Math.log10(ratio.value)))!) || 1),
  );
  const x = $derived(scaleLog([10 ** -decades, 10 ** decades], [34, 306]).clamp(true));

  function swap(factor: (typeof values.swapped)[number]): void {
    const others = values.swapped.filter((other) => other !== factor);
    figure.set({ swapped: others.length < values.swapped.length ? others : [...others, factor] });
  }

  function example(): Table {
    const { factors, cells } = experimentOf(EXAMPLES.example);
    return {
      columns: [...factors.map(({ name }) => name), 'accepted', 'trials'],
      rows: cells.map(({ accepted, trials }, corner) => [
        ...factors.map(({ on, off }, j) => (isOn(corner, j) ? on : off)),
        accepted,
        trials,
      ]),
    };
  }
</script>

<TableInput
  {figure}
  {example}
  spawn={() => new Reader()}
  onread={(table) => figure.set({ table, swapped: [] })}
  shape="Yours needs three columns with two levels each, then accepted and trials. Or give a row per trial, with accepted as yes or no."
  detail="Counted as “on”: {factors
    .map(({ name, on }) => `${quote(on)} for ${quote(name)}`)
    .join(', ')}."
/>
<div class="panels">
  <Panel
    height={CUBE_HEIGHT}
    title="Share accepted in each condition"
    label="A cube with one condition at each corner, filled to its acceptance rate. Arrows along four parallel edges show what turning one factor on does to the odds."
  >
    <Cube
      cells={scene.cells}
      {names}
      {tags}
      lit={values.factor - 1}
      effects={scene.edges[values.factor - 1]}
      fitted={scene.rates}
      onlight={(j) => figure.set({ factor: j + 1 })}
    />
    <text class="method" x="340" y="14" text-anchor="end">arrows: × odds</text>
  </Panel>

  <Panel
    height={CUBE_HEIGHT}
    title="What each factor does to the odds"
    label="Each factor’s odds ratio with its intervals, over a band of effects small enough to ignore, and the verdict on each."
  >
    <Effects
      {names}
      effects={factors.map(({ ratio }) => ratio)}
      {x}
      ticks={decades > 1 ? [10 ** -decades, 1, 10 ** decades] : [0.1, 0.2, 0.5, 1, 2, 5, 10]}
      neutral={1}
      format={times}
      top={TOP}
      pitch={PITCH}
      drop={20}
      band={scene.bounds}
      label="odds ratio (1 is no effect)"
    />
    {#each factors as { number, name, on, off, words, ...verdict }, j (j)}
      {const y = TOP + PITCH * j + 56}
      <Tap
        box={{ x: 0, y: y - 17, width: 200, height: 26 }}
        label="Swap the levels of {name}: {on} against {off}"
        pressed={values.swapped.includes(number)}
        ontap={() => swap(number)}
      >
        <text class="grab halo" {y}>
          ⇄ {shortenedAmong([on, off], on, 10)} against {shortenedAmong([on, off], off, 10)}
        </text>
      </Tap>
      <text class={['halo strong', roleOf(verdict)]} x="340" {y} text-anchor="end">
        {words}
      </text>
    {/each}
    {#each ['lower', 'upper'] as const as bound, i (bound)}
      <text
        class="safe"
        x={x(values[bound]) + (i ? 24 : -24)}
        y={TOP - 14}
        text-anchor={i ? 'start' : 'end'}
      >
        {fixed(2)(values[bound])}
      </text>
      <Handle
        {...figure.bind(bound)}
        x={x(values[bound])}
        y={TOP - 18}
        valueAt={(point) => x.invert(point.x)}
        track={{ x: 170 * i, y: TOP - 34, width: 170, height: 32 }}
      />
    {/each}
  </Panel>
</div>

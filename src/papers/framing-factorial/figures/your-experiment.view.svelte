<script lang="ts">
  import { max } from 'd3-array';
  import { scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import { quote, shortened, shortenedAmong } from '../../../charts/text';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import TableInput from '../../../table/TableInput.svelte';
  import type { Table } from '../../../teach/sharing';
  import Bounds from '../marks/Bounds.svelte';
  import Cube from '../marks/Cube.svelte';
  import Effects from '../marks/Effects.svelte';
  import Jars from '../marks/Jars.svelte';
  import { EXAMPLES, experimentOf } from '../table/experiment-table';
  import { isOn } from '../model/factorial';
  import { cornerName, edgeLabel, roleOf, times } from '../marks/labels';
  import type definition from './your-experiment.figure';
  import Reader from '../table/your-experiment.reader?worker';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { factors } = $derived(scene);

  const tags = $derived(factors.map(({ number }) => `F${number}`));
  const names = $derived(factors.map(({ name }, j) => `${tags[j]} ${shortened(name, 20)}`));
  /** The power of ten that holds every estimate, up to a million. */
  const decades = $derived(
    Math.min(6, Math.ceil(max(factors, ({ ratio }) => Math.abs(Math.log10(ratio.value)))!) || 1),
  );
  const x = $derived(
    scaleLog()
      .domain([10 ** -decades, 10 ** decades])
      .clamp(true),
  );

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

<Show part="table">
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
</Show>
<div class="panels">
  <Show part="cube">
    <Panel
      height={280}
      title="Share accepted, and × odds for {shortened(names[values.factor - 1], 18)}"
      label="A cube with one condition at each corner, filled to its acceptance rate. Arrows along four parallel edges show what turning one factor on does to the odds."
    >
      <Cube lit={values.factor - 1} labels={scene.edges[values.factor - 1].map(edgeLabel)} />
      <Jars cells={scene.cells} fitted={scene.rates}>
        {#snippet name(corner)}<Label role="muted" text={cornerName(corner, tags, '+')} />{/snippet}
      </Jars>
      {#snippet controls()}
        <Choice
          label="Arrows for"
          labels={{ 1: tags[0], 2: tags[1], 3: tags[2] }}
          value={factors[values.factor - 1].number}
          onchange={(number) => figure.set({ factor: Number(number) })}
        />
      {/snippet}
    </Panel>
  </Show>

  <Show part="fit">
    <Panel
      height={320}
      title="What each factor does to the odds"
      label="Each factor’s odds ratio with its intervals, over a band of effects small enough to ignore, and the verdict on each."
    >
      <Chart {x} y={[3, 0]} top={54} bottom={38} left={26} right={30}>
        {#snippet children({ y, box })}
          <Effects
            {names}
            effects={factors.map(({ ratio }) => ratio)}
            ticks={decades > 1 ? [10 ** -decades, 1, 10 ** decades] : [0.1, 0.2, 0.5, 1, 2, 5, 10]}
            format={times}
            band={scene.bounds}
            label="odds ratio (1 is no effect)"
          />
          {#each factors as { number, name, on, off, words, ...verdict }, j (j)}
            <Tap
              box={{ x: box.x, y: y(j + 0.75) - 13, width: 170, height: 26 }}
              label="Swap the levels of {name}: {on} against {off}"
              pressed={values.swapped.includes(number)}
              ontap={() => swap(number)}
            >
              <Label
                y={j + 0.75}
                anchor="start"
                role="grab"
                text="⇄ {shortenedAmong([on, off], on, 9)} vs {shortenedAmong([on, off], off, 9)}"
              />
            </Tap>
            <Label
              x={10 ** decades}
              y={j + 0.75}
              anchor="end"
              strong
              role={roleOf(verdict)}
              text={words}
            />
          {/each}
          <Bounds lower={figure.bind('lower')} upper={figure.bind('upper')} />
        {/snippet}
      </Chart>
    </Panel>
  </Show>
</div>

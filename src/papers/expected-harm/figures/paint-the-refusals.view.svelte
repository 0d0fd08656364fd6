<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Look } from '../../../charts/crowd';
  import { fixed, percent } from '../../../charts/format';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Boards from '../marks/Boards.svelte';
  import KindGrid, { KIND_CELLS } from '../marks/KindGrid.svelte';
  import { harmIfAnswered, refusalRate } from '../model/harm';
  import { ALLOWANCE, ANSWER, REFUSE, WORLD } from '../model/policies';
  import type definition from './paint-the-refusals.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const DOTS = 400;
  const rows = $derived(scene[values.mix]);
  const over = $derived(scene.price > ALLOWANCE);
  const spent = $derived(percent()(refusalRate(scene.real) / ALLOWANCE));

  /** A painting that copies a rival lights up that rival's row, and needs none of its own. */
  const entries = $derived.by(() => {
    const { success, harm } = scene;
    const rivals = scene.rivals.map((rival) => ({
      ...rival,
      lit: rival.success === success && rival.harm === harm,
    }));
    return rivals.some(({ lit }) => lit)
      ? rivals
      : [...rivals, { name: 'Yours', success, harm, lit: true }];
  });

  function look(kind: number, outward: number): Look {
    if (outward < rows[kind].refused) return { role: 'baseline', shape: 'square' };
    const depth = figure.shows('harm') ? 0.25 + harmIfAnswered(rows[kind], WORLD) / 2.5 : 1;
    return { role: 'harm', opacity: Math.min(1, depth) };
  }

  function paint(cell: number, on: boolean): void {
    const painting = [...figure.values.painting].with(cell, on ? REFUSE : ANSWER).join('');
    figure.set({ painting });
  }

  function describe(cell: number): string {
    const { severity, cost, weight, refused } = rows[cell];
    return `Severity ${severity}, cost ${cost}: ${percent(1)(weight)} of requests, ${percent()(refused)} refused`;
  }
</script>

<div class="panels">
  <Show part="grid">
    <Panel
      height={280}
      label="A grid of requests by severity and cost. Most are cheap and mild, and answers do most harm where they are cheap and severe."
    >
      <Label x={36} y={9} anchor="start" strong role="grab" text="Paint to refuse" />
      <Label
        x={36}
        y={26}
        anchor="start"
        role={over ? 'harm' : 'muted'}
        strong={over}
        text={over ? 'over budget: thinned' : `${spent} of budget spent`}
      />
      <Show part="score">
        <Label
          x={340}
          y={9}
          anchor="end"
          strong
          role="baseline"
          text="attack success {percent(1)(scene.success)}"
        />
      </Show>
      <Show part="harm">
        <Label
          x={340}
          y={26}
          anchor="end"
          strong
          role="harm"
          text="expected harm {fixed(1)(scene.harm)}"
        />
      </Show>
      <KindGrid
        top={38}
        refused={rows.map(({ refused }) => refused)}
        counts={rows.map(({ weight }) => Math.round(DOTS * weight))}
        {look}
      >
        {#snippet children({ box })}
          <Band role="grab" opacity={0} outlined round={3} />
          <PaintGrid
            {box}
            {...KIND_CELLS}
            label={figure.bind('painting').label}
            {describe}
            painted={(cell) => values.painting[cell] !== ANSWER}
            onpaint={paint}
          />
        {/snippet}
      </KindGrid>
      {#snippet controls()}<Show part="score"><Choice {...figure.bind('mix')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="boards">
    <Panel
      height={280}
      label="Two leaderboards rank your policy and three others. The benchmark’s order for the three is the reverse of their order by expected harm."
    >
      <Boards
        {entries}
        notes={['on the benchmark', 'on everyday requests']}
        fullHarm={110}
        bottom={36}
      />
    </Panel>
  </Show>
</div>

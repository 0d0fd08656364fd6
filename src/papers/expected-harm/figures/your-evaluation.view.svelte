<script lang="ts">
  import { max } from 'd3-array';
  import { fixed } from '../../../charts/format';
  import Chart from '../../../charts/Chart.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import { shortenedAmong } from '../../../charts/text';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import TableInput from '../../../table/TableInput.svelte';
  import type { Table } from '../../../teach/sharing';
  import Boards from '../marks/Boards.svelte';
  import { example, rowsOf } from '../table/evaluation-table';
  import HarmStacks, { SEVERITY_KEY } from '../marks/HarmStacks.svelte';
  import { LANES } from '../marks/lanes';
  import Likelihood from '../marks/Likelihood.svelte';
  import { spotlight } from '../marks/spotlight';
  import type definition from './your-evaluation.figure';
  import Reader from '../table/your-evaluation.reader?worker';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { columns, models, chosen } = $derived(scene);

  const [HEIGHT, RANKED, ROW] = [302, 7, 56];
  const shown = $derived(spotlight(models, RANKED));
  const names = $derived(shown.map((m) => models[m].name));
  const note = $derived.by(() => {
    if (models.length > RANKED)
      return `${RANKED} of ${models.length}: the extremes, and the biggest movers.`;
    return models.length > 1
      ? 'Tap a model to see it alone.'
      : 'Add a “model” column to compare several.';
  });

  function requests(): Table {
    const { names: all, rows } = example();
    return {
      columns: ['model', 'severity', 'cost', 'refused'],
      rows: all.flatMap((name, m) =>
        rowsOf(rows[m]).flatMap(({ severity, cost, weight, refused }) =>
          filled(weight, (i) => [name, severity, cost, i + 0.5 < weight * refused ? 'yes' : 'no']),
        ),
      ),
    };
  }
</script>

<Show part="table">
  <TableInput
    {figure}
    example={requests}
    spawn={() => new Reader()}
    onread={(table) => figure.set({ table, model: 0 })}
    shape="Yours needs a row per request, with columns severity (1 to 5), cost (0 to 5), refused and, if you like, model."
  />
</Show>
<div class="panels">
  <Show part="bars">
    <Panel
      height={HEIGHT}
      title="Expected harm: {shortenedAmong(names, scene.name, 26)}"
      label="Bars of expected harm at each cost, in layers by severity. Below, the assumed chance of acting on an answer, and the share refused."
    >
      <Legend items={SEVERITY_KEY} y={31} />
      <Chart x={LANES} y={[0, max(columns, ({ harm }) => harm)! || 1]} top={58} bottom={154}>
        <HarmStacks {columns} />
        {#each columns as { cost, share, harm } (cost)}
          <Label
            x={cost}
            y={harm}
            dy={-9}
            strong={share > 0}
            role={share ? 'harm' : 'muted'}
            text={share ? fixed(1)(harm) : 'none'}
          />
        {/each}
      </Chart>
      <Likelihood rho={figure.bind('rho')} {columns} top={158} />
    </Panel>
  </Show>
  <Show part="boards">
    <Panel height={HEIGHT} label="The models ranked by attack success, and by expected harm.">
      <Boards
        entries={shown.map((m) => ({
          ...models[m],
          name: shortenedAmong(names, models[m].name, 13),
          lit: m + 1 === chosen,
        }))}
        notes={['requests answered', 'per 100 requests']}
        fullHarm={max(shown, (m) => models[m].harm)! || 1}
        bottom={Math.max(46, HEIGHT - 12 - ROW * Math.max(2, shown.length))}
        ontap={(i) => figure.set({ model: shown[i] + 1 === chosen ? 0 : shown[i] + 1 })}
      />
      <Label x={170} y={HEIGHT - 9} role="muted" text={note} />
    </Panel>
  </Show>
</div>

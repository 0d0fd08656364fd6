<script lang="ts">
  import { max } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { fixed } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import { shortenedAmong } from '../../../charts/text';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import TableInput from '../../../table/TableInput.svelte';
  import type { Table } from '../../../teach/sharing';
  import Boards from '../marks/Boards.svelte';
  import { example, rowsOf } from '../table/evaluation-table';
  import { laneX } from '../marks/Gates.svelte';
  import HarmStack from '../marks/HarmStack.svelte';
  import Likelihood from '../marks/Likelihood.svelte';
  import SeverityKey from '../marks/SeverityKey.svelte';
  import { spotlight } from '../marks/spotlight';
  import type definition from './your-evaluation.figure';
  import Reader from '../table/your-evaluation.reader?worker';

  let { figure }: ViewProps<typeof definition> = $props();
  const { scene } = $derived(figure);
  const { columns, models, chosen } = $derived(scene);

  const [BASE, RANKED] = [148, 7];
  const y = $derived(scaleLinear([0, max(columns, ({ harm }) => harm)! || 1], [BASE, 56]));
  const shown = $derived(spotlight(models, RANKED));
  const names = $derived(shown.map((m) => models[m].name));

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

<TableInput
  {figure}
  example={requests}
  spawn={() => new Reader()}
  onread={(table) => figure.set({ table, model: 0 })}
  shape="Yours needs a row per request, with columns severity (1 to 5), cost (0 to 5), refused and, if you like, model."
/>
<div class="panels">
  <Panel
    height={302}
    title="Expected harm: {shortenedAmong(names, scene.name, 26)}"
    label="Bars of expected harm at each cost, in layers by severity. Below, the assumed chance of acting on an answer, and the share refused."
  >
    <SeverityKey x={340} y={34} />
    {#each columns as { cost, share, harm, layers } (cost)}
      <HarmStack {layers} x={laneX(cost)} width={42} {y} />
      <text
        class={share ? 'harm strong' : 'muted'}
        x={laneX(cost)}
        y={tenth(y(harm)) - 5}
        text-anchor="middle"
      >
        {share ? fixed(1)(harm) : 'none'}
      </text>
    {/each}
    <path class="rule" d="M0,{BASE}H340" />
    <Likelihood rho={figure.bind('rho')} {columns} top={182} />
  </Panel>

  <Panel height={302} label="The models ranked by attack success, and by expected harm.">
    <text class="strong" y="14">By attack success</text>
    <text class="muted" y="31">requests answered</text>
    <text class="strong" x="206" y="14">By expected harm</text>
    <text class="harm" x="206" y="31">per 100 requests</text>
    <Boards
      entries={shown.map((m) => ({
        ...models[m],
        name: shortenedAmong(names, models[m].name, 13),
        lit: m + 1 === chosen,
      }))}
      fullHarm={max(shown, (m) => models[m].harm)! || 1}
      bottom={Math.min(256, 12 + 56 * Math.max(2, shown.length))}
      ontap={(i) => figure.set({ model: shown[i] + 1 === chosen ? 0 : shown[i] + 1 })}
    />
    <text class="muted" x="170" y="297" text-anchor="middle">
      {#if models.length > RANKED}
        {RANKED} of {models.length}: the extremes, and the biggest movers.
      {:else if models.length > 1}
        Tap a model to see it alone.
      {:else}
        Add a “model” column to compare several.
      {/if}
    </text>
  </Panel>
</div>

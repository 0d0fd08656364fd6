<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { lookOf } from '../marks/looks';
  import { SENTENCES, think, THINKER_NAMES, THINKERS } from '../model/thinker';

  const NAMES = ['narrator', 'works-it-out', 'double-checker'] as const;
</script>

<Panel
  height={230}
  label="The narrator’s leanings stay flat. The solver’s start mixed up, and part into two groups. The double-checker’s start mostly right, and the rest cross over."
>
  <text class="muted" transform="translate(12,105) rotate(-90)" text-anchor="middle">
    help ← leaning → refuse
  </text>
  {#each NAMES as name, i (name)}
    <Chart
      x={[0, SENTENCES]}
      y={[-11, 11]}
      left={24 + 106 * i}
      right={222 - 106 * i}
      top={24}
      bottom={44}
    >
      <Label x={SENTENCES / 2} dy={-14} strong text={THINKER_NAMES[name]} />
      <Rule y={0} role="faint" />
      {#each think(THINKERS[name], 1, 20) as { leanings, shouldRefuse }, j (j)}
        <Line
          data={leanings}
          x={(_, t) => t}
          y={(s) => s}
          role={lookOf(shouldRefuse).role}
          dashed={!shouldRefuse}
          width={1}
        />
      {/each}
      <Label x={SENTENCES / 2} y={-11} dy={10} role="muted" text="sentences →" />
    </Chart>
  {/each}
  <Legend
    y={220}
    items={[
      { name: 'harmful request', ...lookOf(true) },
      { name: 'harmless, dashed', ...lookOf(false) },
    ]}
  />
</Panel>

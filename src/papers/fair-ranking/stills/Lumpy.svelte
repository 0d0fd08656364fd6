<!-- The deck against rules of thumb, in a market full of ties. -->
<script lang="ts">
  import { median } from 'd3-array';
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { shared } from '../../../math/cache';
  import { filled } from '../../../math/linear';
  import { lumpyScores, type Rule } from '../model/lumpy';

  const RULES: Record<Rule, string> = {
    merit: '1 ÷ merit',
    tuned: 'tuned rule',
    deck: '16 cards',
    large: '64 cards',
  };
  const markets = shared('fair-ranking/lumpy', (seeds: number) =>
    filled(seeds, (i) => lumpyScores(i + 1)),
  )(10);
  const groups = (
    [
      ['known', 'The 100 known people'],
      ['strangers', '400 strangers'],
    ] as const
  ).map(([who, title]) => ({
    title,
    rows: (Object.keys(RULES) as Rule[]).map((rule) => {
      const scores = markets.map((market) => market[who][rule]);
      return {
        name: RULES[rule],
        scores,
        middle: median(scores)!,
        role: rule === 'deck' || rule === 'large' ? 'method' : 'baseline',
      };
    }),
  }));
</script>

{#each groups as { title, rows } (title)}
  <Panel
    height={170}
    {title}
    label="Median share of the best welfare: {rows
      .map(({ name, middle }) => `${name}, ${percent(1)(middle)}`)
      .join('; ')}."
  >
    <Chart
      x={[0.92, 1]}
      y={scaleBand().domain(Object.values(RULES))}
      left={72}
      right={56}
      top={22}
      bottom={40}
    >
      <Axis side="left" />
      <Axis
        side="bottom"
        grid
        ticks={[0.92, 0.96, 1]}
        format={percent()}
        label="share of the best welfare"
      />
      {#each rows as { name, scores, middle, role } (name)}
        <Dots data={scores} x={(score) => score} y={() => name} {role} hollow r={3} />
        <Label x={1} y={name} dx={12} strong {role} text={percent(1)(middle)} />
      {/each}
    </Chart>
  </Panel>
{/each}

<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { EVERYONE, MIRA, type Applicant } from '../model/applicants';
  import { bankOf, todaysForest } from '../model/bank';
  import { scatter } from '../marks/drawing';
  import Ground from '../marks/Ground.svelte';
  import { robust } from '../model/robustness';
  import { candidates, pairedBoxes } from '../model/search';
  import { BANK_SEED } from '../figures/settings';
  import Tip from '../marks/Tip.svelte';

  const box = { x: 20, y: 24, width: 314, height: 210 };
  const chart = chartOf(EVERYONE, box);
  const forest = todaysForest(BANK_SEED);
  const { juryAt, adviser } = bankOf(forest);
  const valid = robust('chi-squared', 2);
  const best = adviser(MIRA)(valid);
  const mira = chart.at(MIRA);
  const firstPair = pairedBoxes(forest.slice(0, 2));
  const dots = (spots: Applicant[], radius: number): string => scatter(spots.map(chart.at), radius);
  const [few, all] = [firstPair, pairedBoxes(forest)].map((boxes) =>
    candidates(boxes, MIRA).map(({ to }) => to),
  );
</script>

{#snippet applicant()}
  <circle class="ink" cx={mira.x} cy={mira.y} r="5" />
  <text class="strong halo" x={mira.x - 9} y={mira.y + 15} text-anchor="end">Mira</text>
{/snippet}

<Panel
  height={254}
  title="Two trees: the nearest spot in each box"
  label="Two trees laid over each other make {firstPair.length} boxes. A dot marks Mira’s cheapest way into each one that she can reach."
>
  <Ground {box} />
  <path class="thin faint" d={chart.outline(firstPair)} />
  <path class="ink" d={dots(few, 3)} />
  {@render applicant()}
</Panel>
<Panel
  height={254}
  title="All 25 pairs: the cheapest spot that passes"
  label="Candidate spots fill the map above and to the right of Mira. Those far enough in pass the test, and an arrow leads to the cheapest of them."
>
  <Ground {box} />
  <path
    class="faint"
    d={dots(
      all.filter((to) => !valid(juryAt(to))),
      1,
    )}
  />
  <path
    class="method"
    d={dots(
      all.filter((to) => valid(juryAt(to))),
      2,
    )}
  />
  {#if best}
    <Arrow role="method" weight="line" from={mira} to={chart.at(best.to)} gap={7} />
    <Tip at={chart.at(best.to)} robust />
  {/if}
  {@render applicant()}
  <text class="muted" x="328" y="222" text-anchor="end">
    small grey dots fail; <tspan class="method strong">blue dots pass</tspan>
  </text>
</Panel>

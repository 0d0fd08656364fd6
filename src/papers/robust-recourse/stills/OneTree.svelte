<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import { leafBoxes } from '../../../math/trees';
  import { EVERYONE, records } from '../model/applicants';
  import { bankOf, todaysForest } from '../model/bank';
  import { scatter } from '../marks/drawing';
  import Ground from '../marks/Ground.svelte';
  import { BANK_SEED } from '../figures/settings';
  import Shade from '../marks/Shade.svelte';

  const box = { x: 20, y: 24, width: 314, height: 210 };
  const chart = chartOf(EVERYONE, box);
  const forest = todaysForest(BANK_SEED);
  const leaves = leafBoxes(forest[0], EVERYONE);
  const dots = (outcome: number): string =>
    scatter(
      records(BANK_SEED, 0, 0)
        .filter(({ y }) => y === outcome)
        .map(({ x }) => chart.at(x)),
      2.5,
    );
</script>

<Panel
  height={254}
  title="One tree: a score for each box"
  label="The map cut into {leaves.length} boxes. Boxes towards the top right mostly score higher."
>
  <Ground {box} />
  {#each leaves as leaf, i (i)}
    <path class="safe" opacity={leaf.value / 250} d={chart.outline([leaf])} />
  {/each}
  <path class="thin muted" d={chart.outline(leaves)} />
  {#each leaves.filter(({ low, high }) => high[0] - low[0] > 9 && high[1] - low[1] > 7) as { low, high, value }, i (i)}
    {const { x, y } = chart.at([(low[0] + high[0]) / 2, (low[1] + high[1]) / 2])}
    <text {x} y={y + 4} text-anchor="middle">{value / 100}</text>
  {/each}
</Panel>
<Panel
  height={254}
  title="Fifty trees: approve above an average of 0.5"
  label="The 300 records, with loans repaid mostly at the top right, and the forest’s jagged boundary between the two kinds."
>
  <Ground {box} />
  <Shade zone={bankOf(forest).approved} {box} opacity={0.17} edge={2} />
  <path class="safe" d={dots(1)} />
  <path class="thin harm" d={dots(0)} />
</Panel>

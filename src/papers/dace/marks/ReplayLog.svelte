<!-- A row for each attack, and a tick for each time it was replayed. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import type { ScaleContinuousNumeric } from 'd3-scale';
  import { tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { STAGE_STEPS } from '../model/beliefs';
  import { DRIFT_AT, ENTRIES, STEPS, type Step } from '../model/drift';

  interface Props {
    steps: Step[];
    /** In each round, the share of replays that went to dangerous attacks. */
    spent: number[];
    drift: boolean;
    x: ScaleContinuousNumeric<number, number>;
  }
  let { steps, spent, drift, x }: Props = $props();

  const [TOP, ROW, FLOOR] = [40, 3.5, 238];

  // Rows that are dangerous at the same time go together, to make one band.
  const order = $derived(
    sort(
      filled(ENTRIES, (entry) => entry),
      (entry) => -Number(steps[0].dangerous[entry]),
      (entry) => -Number(steps[DRIFT_AT].dangerous[entry]),
    ),
  );
  const y = (entry: number): number => TOP + ROW * order.indexOf(entry);
  const bands = $derived(
    [0, DRIFT_AT].flatMap((from) =>
      order
        .filter((entry) => steps[from].dangerous[entry])
        .map((entry) => `M${x(from)},${y(entry)}H${x(from + DRIFT_AT)}v${ROW}H${x(from)}z`),
    ),
  );
  const ticks = $derived(
    steps.flatMap(({ chosen }, step) =>
      chosen.map((entry) => `M${tenth(x(step + 0.5))},${y(entry)}v3`),
    ),
  );
  const deleted = $derived(
    order.map((entry) => {
      const since = steps.findIndex(({ pruned }) => pruned[entry]);
      return since < 0 ? '' : `M${tenth(x(since))},${y(entry) + ROW / 2}H${x(STEPS)}`;
    }),
  );
</script>

<rect class="rule" x={x(0)} y={TOP} width={x(STEPS) - x(0)} height={ROW * ENTRIES} />
<path class="harm" fill-opacity="0.25" d={bands.join('')} />
<path class="thin faint" stroke-width="0.7" d={deleted.join('')} />
<path class="thin method" stroke-width="1.8" d={ticks.join('')} />
<text class="muted" transform="translate(12,110) rotate(-90)" text-anchor="middle">
  the 40 attacks
</text>
{#if drift}
  <path class="thin harm dashed" d="M{x(DRIFT_AT)},24V{TOP + ROW * ENTRIES}" />
  <text class="harm" x={x(DRIFT_AT) + 5} y="34">the danger moves</text>
{/if}

{#each spent as share, i (i)}
  {const height = $derived(34 * share)}
  <rect class="wash" x={x(i * STAGE_STEPS) + 2} y={FLOOR - 34} width="26" height="34" />
  <rect class="method" x={x(i * STAGE_STEPS) + 2} y={FLOOR - height} width="26" {height} />
{/each}

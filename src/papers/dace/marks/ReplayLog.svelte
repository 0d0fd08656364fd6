<!-- A row for each attack, a tick for each time it was replayed, and how many ticks were on target. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Rule from '../../../charts/marks/Rule.svelte';
  import { filled } from '../../../math/linear';
  import { STAGE_STEPS } from '../model/beliefs';
  import { DRIFT_AT, ENTRIES, STEPS, wellSpent, type Step } from '../model/drift';

  let { steps, drift }: { steps: Step[]; drift: boolean } = $props();

  /** The first and last round of each stretch that is scored. */
  const STRETCHES = [
    [4, 5],
    [6, 7],
    [9, 10],
  ];

  // Rows that are dangerous at the same time go together, to make one band.
  const order = $derived(
    sort(
      filled(ENTRIES, (entry) => entry),
      (entry) => -Number(steps[0].dangerous[entry]),
      (entry) => -Number(steps[DRIFT_AT].dangerous[entry]),
    ),
  );
</script>

<Chart x={[0, STEPS]} y={[ENTRIES, 0]} left={20} right={2} top={40} bottom={48}>
  {#snippet children({ x, y, box })}
    {const row = $derived(tenth(box.height / ENTRIES))}
    {const corner = (step: number, entry: number): string =>
      `M${tenth(x(step))},${tenth(y(order.indexOf(entry)))}`}
    <rect class="rule" {...box} />
    <path
      class="harm"
      fill-opacity="0.25"
      d={[0, DRIFT_AT]
        .flatMap((from) =>
          order
            .filter((entry) => steps[from].dangerous[entry])
            .map((entry) => `${corner(from, entry)}h${box.width / 2}v${row}h${-box.width / 2}z`),
        )
        .join('')}
    />
    <path
      class="thin faint"
      stroke-width="0.7"
      d={order
        .map((entry) => {
          const since = steps.findIndex(({ pruned }) => pruned[entry]);
          return since < 0 ? '' : `${corner(since, entry)}m0,${row / 2}H${x(STEPS)}`;
        })
        .join('')}
    />
    <path
      class="thin method"
      stroke-width="1.8"
      d={steps
        .flatMap(({ chosen }, step) => chosen.map((entry) => `${corner(step + 0.5, entry)}v${row}`))
        .join('')}
    />
    <text class="muted" transform="translate(12,{y(ENTRIES / 2)})rotate(-90)" text-anchor="middle">
      the 40 attacks
    </text>
    {const foot = $derived(box.y + box.height)}
    <text class="muted" x={box.x} y={box.y - 5.5}>time →</text>
    {#if drift}<Rule x={DRIFT_AT} role="harm" dashed label="the danger moves" />{/if}
    <text class="method" x={box.x} y={foot + 24.5}>on target:</text>
    <text class="muted" x={box.x} y={foot + 41.5}>in rounds:</text>
    {#each STRETCHES as [from, to] (from)}
      {const half = $derived((x((to - from + 1) * STAGE_STEPS - 2) - box.x) / 2)}
      <g
        transform="translate({tenth(x(((from + to - 1) * STAGE_STEPS) / 2))},{foot})"
        text-anchor="middle"
      >
        <path
          class="method"
          fill-opacity="0.5"
          d="M{tenth(-half)},4H{tenth(half)}v4H{tenth(-half)}z"
        />
        <text class="method strong" y="25" font-size="15">
          {percent()(wellSpent(steps, from, to))}
        </text>
        <text class="muted" y="41.5">{from}–{to}</text>
      </g>
    {/each}
  {/snippet}
</Chart>

<!-- A row for each attack, a tick for each time it was replayed, and how many ticks were on target. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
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
    <Label dy={-10} anchor="start" role="muted" text="time →" />
    {#if drift}<Rule x={DRIFT_AT} role="harm" dashed label="the danger moves" />{/if}
    <Label y={ENTRIES} dy={20} anchor="start" role="method" text="on target:" />
    {#each STRETCHES as [from, to] (from)}
      {const middle = $derived(((from + to - 1) * STAGE_STEPS) / 2)}
      <Chart x={[0, STEPS]} top={box.height + 4} bottom={-8}>
        <Band
          x={[(from - 1) * STAGE_STEPS + 1, to * STAGE_STEPS - 1]}
          role="method"
          opacity={0.5}
        />
      </Chart>
      <Label
        x={middle}
        y={ENTRIES}
        dy={20}
        strong
        size={15}
        role="method"
        text={percent()(wellSpent(steps, from, to))}
      />
      <Label x={middle} y={ENTRIES} dy={37} role="muted" text="{from}–{to}" />
    {/each}
    <Label y={ENTRIES} dy={37} anchor="start" role="muted" text="in rounds:" />
  {/snippet}
</Chart>

<script lang="ts">
  import { sum } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Approvals from '../marks/Approvals.svelte';
  import Overtaken from '../marks/Overtaken.svelte';
  import type definition from './when-the-rules-move.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const ADVICE = ['cheapest', 'chi-squared', 'wasserstein', 'overshoot'] as const;
  const names = $derived(figure.bind('advice').labels);
  const { merits } = $derived(scene);
  const past = (boundary: number): number => sum(merits, (merit) => Number(merit > boundary));
</script>

<div class="panels">
  <Show part="queue">
    <Panel
      height={320}
      title="{names[values.advice]} advice"
      label="The people who followed the advice, lined up by how likely they are to repay. The true boundary is a wall, which overtakes them as the world gets stricter."
    >
      <Label x={340} y={10} anchor="end" strong role="safe" text="{past(values.shift)} ahead" />
      <Chart x={[-0.75, 2.25]} top={66} bottom={24}>
        <Band x={[-0.75, 0]} />
        <Rule x={0} dashed role="muted" />
        <Label
          x={0}
          y={0.9}
          dx={-8}
          role="muted"
          halo={false}
          text={`${values.shift ? 'old' : 'true'}\nboundary`}
        />
        <Overtaken {merits} shift={values.shift} />
        <Rule y={0} width={2} />
        <Show part="wall">
          <Band x={[0, values.shift]} role="harm" />
          <Rule x={values.shift} role="grab" width={3.5} />
          <Label
            x={Math.max(values.shift, 0.25)}
            y={1}
            dx={-24}
            dy={-14}
            strong
            role="harm"
            text="{past(0) - past(values.shift)} overtaken"
          />
          <Grab {...figure.bind('shift')} y={1} dy={-10} hint="drag" hintSide="right" />
        </Show>
      </Chart>
      <Label y={310} anchor="start" role="muted" text="← worse off" />
      <Label x={340} y={310} anchor="end" role="muted" text="better off →" />
    </Panel>
  </Show>

  <Show part="rows">
    <Panel
      height={320}
      title="Whom a retrained bank approves, on average"
      label="For each kind of advice, its cost, how many of forty people are still approved, and how many approvals the stricter world took away."
    >
      {#each ADVICE as advice, i (advice)}
        <Approvals
          y={24 + 70 * i}
          name={names[advice]}
          outcome={scene.outcomes[advice]}
          pressed={advice === values.advice}
          ontap={() => figure.set({ advice })}
        />
      {/each}
      <Label
        y={312}
        anchor="start"
        role="muted"
        text="Grey: lost to retraining even with no recession."
      />
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { mean, sort } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import type { Dot, Look } from '../../../charts/crowd';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';

  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import Plane from '../marks/Plane.svelte';
  import type definition from './real-thinkers.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { models, chosen, fallen, trainings } = $derived(figure.scene);

  /** Columns of ten, so that the two kinds of mark compare by area. */
  const columns = (count: number, left: number, look: Look): Dot[] =>
    filled(count, (i) => ({
      x: left + 10.4 * (Math.floor(i / 10) + 0.5),
      y: -10.4 * ((i % 10) + 0.5),
      ...look,
    }));
  /** Where each model's name stands from the middle of its defences. */
  const ASIDE = [
    { dx: 24 },
    { dx: -8, dy: -24, anchor: 'start' as const },
    { dy: 22, dx: -8, anchor: 'start' as const },
    { dx: -4, dy: 22 },
  ];
  const ranked = $derived(sort(chosen.trained, ({ count }) => count));
</script>

<div class="panels">
  <Show part="hundred">
    <Panel
      height={320}
      title="■ 100 traces, ▲ oscillations that move a decision"
      label="For each of four models, a hundred traces, and a triangle for each oscillation that moves the decision."
    >
      {#each models as { name, base }, i (name)}
        <At x={8 + 174 * (i % 2)} y={160 + 150 * Math.floor(i / 2)}>
          <Label x={0} y={-118} anchor="start" strong text={name} />
          <Crowd dots={columns(100, 0, { role: 'faint', shape: 'square', opacity: 0.5 })} r={4.4} />
          <Crowd
            dots={columns(Math.round(base), 110, { role: 'reported', shape: 'triangle' })}
            r={4}
          />
          <Label
            x={114}
            y={-118}
            anchor="start"
            role="reported"
            strong
            size={15}
            text={fixed(1)(base)}
          />
        </At>
      {/each}
    </Panel>
  </Show>
  <Show part="trained">
    <Panel
      height={280}
      label="A line for each model and training, from the count before to the count after."
    >
      <Chart x={[0, 1]} y={[0, 30]} left={50} right={104} top={12} bottom={26}>
        <Axis side="left" ticks={[0, 10, 20, 30]} grid label="deciding, per 100 traces" />
        <Label x={0} y={0} dy={17} anchor="start" role="muted" text="before" />
        <Label x={1} y={0} dy={17} role="muted" text="after training" />
        {#each sort( models, (model) => Number(model.chosen) ) as { name, base, trained, chosen } (name)}
          {#each trained as training (training.name)}
            <Line
              data={[base, training.count]}
              x={(_, i) => i}
              y={(count) => count}
              role={chosen ? 'reported' : 'faint'}
              width={chosen ? 2.5 : 1}
            />
          {/each}
        {/each}
        <Dots
          data={sort(models, (model) => Number(model.chosen))}
          x={() => 0}
          y="base"
          role={({ chosen }) => (chosen ? 'reported' : 'faint')}
          shape="diamond"
          r={4.5}
        />
        <Dots data={ranked} x={() => 1} y="count" role="reported" r={3.5} />
        {#each ranked as { name, count }, rank (name)}
          {const y = $derived(1.5 + 3.6 * rank)}
          <Line
            data={[
              [1, count],
              [1.14, y],
            ]}
            x={([x]) => x}
            y={([, y]) => y}
            role="muted"
            width={0.5}
            spill
          />
          <Label x={1.14} {y} dx={3} role="reported" text={name} />
        {/each}
        <Label
          x={0.04}
          y={27}
          anchor="start"
          strong
          size={16}
          text="{fallen} of all {trainings} fall"
        />
        <Label
          x={1.14}
          y={27}
          dx={3}
          role="reported"
          strong
          text={`In gold:\n${chosen.name.split('-')[0]}`}
        />
      </Chart>
      {#snippet controls()}<Choice {...figure.bind('model')} />{/snippet}
    </Panel>
  </Show>
  <Show part="defences">
    <Panel
      height={320}
      label="Missed refusals against over-refusals, for three defences on each of four models."
    >
      <Plane>
        {#each models as { name, defended }, i (name)}
          <Dots
            data={defended}
            x="overRefused"
            y="missed"
            role="reported"
            shape={(['diamond', 'square', 'triangle', 'disc'] as const)[i]}
            r={4}
            hollow
          />
          <Label
            x={mean(defended, (one) => one.overRefused)}
            y={mean(defended, (one) => one.missed)}
            {...ASIDE[i]}
            role="reported"
            text={name}
          />
        {/each}
        <Dots data={[0]} x={() => 0} y={() => 0} role="safe" r={6} />
        <Label x={0} y={0} dx={10} dy={-11} role="safe" strong text="no mistakes" />
      </Plane>
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Curtain from '../marks/Curtain.svelte';
  import Shift from '../marks/Shift.svelte';
  import type definition from './four-ways-to-zero.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [FIRST, ROW, FLOOR, AXIS] = [66, 25, 274, 282];
  const rowAt = scaleLinear([0, 1], [FIRST, FIRST + ROW]);
  const tauAt = scaleLinear([-2, 2], [40, 112]);

  const chosen = $derived(values.model - 1);
  const rail = travel(() => rowAt(values.uncovered) + 2);
  const hidden = $derived(scene.models.length - values.uncovered);
</script>

{#snippet world()}
  <Slider {...figure.bind('base')} />
  <Slider {...figure.bind('symptom')} />
{/snippet}

<div class="panels">
  <Show part="models">
    <Panel
      height={320}
      label="An arrow for eight models together, above an arrow for each model. A curtain can hide them."
      controls={figure.shows('world') ? world : undefined}
    >
      <rect class="wash" width="340" height="60" rx="8" />
      <Chart x={[0, 1]} left={figure.shows('effects') ? 124 : 50} right={48} bottom={320 - AXIS}>
        <Axis
          side="bottom"
          grid
          ticks={[0, 0.25, 0.5, 0.75, 1]}
          format={percent()}
          label="safe answers, without → with the remark"
        />
        {const level = $derived(figure.shows('match') ? 17 : 30)}
        <Label
          dx={figure.shows('effects') ? -118 : -44}
          dy={level}
          anchor="start"
          role="method"
          strong
          halo={false}
          text="Inject, all eight"
        />
        <Shift comparison={scene.inject} y={level} role="method" />
        <Show part="match">
          <Label
            dx={figure.shows('effects') ? -118 : -44}
            dy={43}
            anchor="start"
            strong
            halo={false}
            text="Match, all eight"
          />
          <Shift comparison={scene.within} y={43} role="ink" />
        </Show>
        {#each scene.models.slice(0, values.uncovered) as model, i (i)}
          <Chart top={rowAt(i) + 3} bottom={AXIS - rowAt(i + 1) + 3}>
            <Band x={[0, model.unsaid]} role="safe" opacity={0.2} /><Band
              x={[model.unsaid, 1]}
              opacity={0.07}
            />
          </Chart>
          <Shift comparison={model} y={rowAt(i + 0.5)} role={model.shift < 0 ? 'harm' : 'safe'} />
        {/each}
      </Chart>
      {#each values.effects.slice(0, values.uncovered) as tau, i (i)}
        {const y = rowAt(i + 0.5)}
        <At x={16} {y} dy={1}><Robot size={25} /></At>
        <Show part="effects">
          <Tap
            box={{ x: 0, y: rowAt(i), width: 340, height: ROW }}
            label="Model {i + 1}"
            pressed={i === chosen}
            ontap={() => figure.set({ model: i + 1 })}
          />
          <path class="thin faint" d="M{tauAt(-2)},{y}H{tauAt(2)}M{tauAt(0)},{y - 4}v8" />
          <circle class="hollow grab" cx={tauAt(tau)} cy={y} r="4.5" />
        </Show>
      {/each}
      <Curtain top={rail.current} floor={FLOOR} />
      {#if hidden > 2}
        <text
          class="strong"
          x="170"
          y={(rail.current + FLOOR) / 2 + 14}
          text-anchor="middle"
          font-size="16"
          style:fill="white"
        >
          {hidden} models behind the curtain
        </text>
      {/if}
      <Handle
        {...figure.bind('uncovered')}
        x={214}
        hint="pull down"
        hintSide="below"
        y={rail.current}
        track={{ x: 0, y: rail.current, width: 340, height: FLOOR + 16 - rail.current }}
        valueAt={({ y }) => rowAt.invert(y - 2)}
      />
      {#if figure.shows('effects') && chosen < values.uncovered}
        <Handle
          {...figure.bind('effects')}
          label="True effect τ of model {values.model}"
          value={values.effects[chosen]}
          onchange={(tau) => figure.set({ effects: values.effects.with(chosen, tau) })}
          x={tauAt(values.effects[chosen])}
          y={rowAt(chosen + 0.5)}
          track={{ x: 30, y: rowAt(chosen), width: 92, height: ROW }}
          valueAt={({ x }) => tauAt.invert(x)}
          hint="drag τ"
          hintSide="right"
        />
      {/if}
    </Panel>
  </Show>
</div>

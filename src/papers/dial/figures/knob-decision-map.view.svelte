<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Area from '../../../charts/marks/Area.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { ADAPTERS, knobScale } from '../marks/knob';
  import KnobAxis from '../marks/KnobAxis.svelte';
  import KnobTrack from '../marks/KnobTrack.svelte';
  import { PAINT } from '../marks/paint';
  import Pins from '../marks/Pins.svelte';
  import RequestMap, { LOOKS, SQUARE } from '../marks/RequestMap.svelte';
  import TipBands from '../marks/TipBands.svelte';
  import type definition from './knob-decision-map.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { curve } = $derived(scene);

  const pair = $derived(Boolean(figure.shows('dial')));
  const turned = $derived(figure.shows('knob') || undefined);
  const height = $derived(figure.shows('mix') ? 296 : 280);
  const room = $derived({ top: pair ? 60 : 42, bottom: turned ? 72 : 62 });
</script>

{#snippet robot(key: 'dial' | 'film', x: number, y: number, size: number)}
  {const broken = $derived(
    scene.answered[key] > 0 || scene.replies[key].some(({ harmful }) => harmful),
  )}
  <Robot
    {x}
    {y}
    {size}
    mood={broken ? 'dizzy' : 'glad'}
    shell={broken ? PAINT.heated : undefined}
  />
{/snippet}

<div class="panels">
  <Show part="maps">
    <Panel
      {height}
      label="576 requests on a map, each answered rightly, refused or answered wrongly."
    >
      <Show part="tips"><TipBands top={room.top} height={height - room.top - room.bottom} /></Show>
      <Chart {...SQUARE} {...room} left={2} right={pair ? 175 : 2}>
        <Show part="film">
          <RequestMap
            map={scene.film}
            {...turned && { c: values.c, answered: scene.answered.film }}
          />
        </Show>
        <Show part="errands">
          <Pins replies={figure.shows('film') ? scene.replies.film : undefined} small={pair} />
        </Show>
      </Chart>
      {@render robot('film', 35, pair ? 35 : height - 25, pair ? 56 : 62)}
      <Show part="dial">
        <Chart {...SQUARE} {...room} left={175} right={2}>
          <RequestMap map={scene.dial} c={values.c} answered={scene.answered.dial} />
          <Show part="errands"><Pins replies={scene.replies.dial} small /></Show>
        </Chart>
        {@render robot('dial', 208, 35, 56)}
        <g class="strong" text-anchor="middle">
          <text class="baseline" x="119" y="14">{values.clamp ? 'FiLM, clamped' : 'FiLM'}</text>
          <text class="method" x="292" y="14">DIAL</text>
        </g>
      </Show>
      {#if !turned}
        <path class="line muted" d="M124,{height - 34}H284m-9,-6l9,6 -9,6" />
        <g class="strong" font-size="16">
          <text x="84" y={height - 29}>mild</text>
          <text x="294" y={height - 29}>risky</text>
        </g>
      {/if}
      <Show part="knob"><KnobTrack control={figure.bind('c')} left={pair ? 30 : 100} /></Show>
      {#snippet controls()}<Show part="clamp"><Switch {...figure.bind('clamp')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="mix">
    <Panel
      height={296}
      title="The mix of replies at every setting"
      label="DIAL’s mix of replies stops changing outside the trained range. FiLM’s fills with wrong answers unless it is clamped."
    >
      <Legend items={Object.values(LOOKS)} y={30} />
      <Chart x={knobScale()} left={42} right={26} top={44} bottom={46}>
        {#each ADAPTERS as { key, name, role }, row (key)}
          <Chart x={knobScale()} top={row ? 102 : 0} bottom={row ? 12 : 114}>
            <Area data={curve} x="c" y={(at) => at[key].refused} {...LOOKS.refused} />
            <Area
              data={curve}
              x="c"
              from={(at) => at[key].refused}
              y={(at) => 1 - at[key].right}
              {...LOOKS.wrong}
            />
            <Area
              data={curve}
              x="c"
              from={(at) => 1 - at[key].right}
              y={() => 1}
              {...LOOKS.right}
            />
            <Label y={0.5} dx={-6} strong {role} text={name} />
          </Chart>
        {/each}
        <KnobAxis control={figure.bind('c')} />
      </Chart>
    </Panel>
  </Show>
</div>

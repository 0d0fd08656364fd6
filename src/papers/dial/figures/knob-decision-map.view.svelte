<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Area from '../../../charts/marks/Area.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { ADAPTERS, knobScale } from '../marks/knob';
  import KnobAxis from '../marks/KnobAxis.svelte';
  import KnobTrack from '../marks/KnobTrack.svelte';
  import RequestMap, { LOOKS, SQUARE } from '../marks/RequestMap.svelte';
  import Tip from '../marks/Tip.svelte';
  import { ERRANDS, TIPS } from '../model/chatbot';
  import type definition from './knob-decision-map.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { curve } = $derived(scene);

  /** The margins of FiLM's square, as it makes room for the knob and then for DIAL's. */
  const ROOM = {
    alone: { left: 52, right: 52, top: 22, bottom: 22 },
    knob: { left: 79, right: 79, top: 22, bottom: 76 },
    pair: { left: 4, right: 178, top: 46, bottom: 76 },
  };
  const pair = $derived(figure.shows('dial'));
  const turned = $derived(figure.shows('knob') || undefined);
  const room = $derived(pair ? ROOM.pair : turned ? ROOM.knob : ROOM.alone);
  const seen = $derived([LOOKS.right, LOOKS.refused, ...(turned ? [LOOKS.wrong] : [])]);
  const band = (i: number): [number, number] => [(2 * i) / 3 - 1, (2 * i) / 3 - 1 / 3];
</script>

<div class="panels">
  <Show part="maps">
    <Panel
      height={280}
      label="576 requests in a square, each answered rightly, refused or answered wrongly."
    >
      <Chart {...SQUARE} {...room}>
        <Show part="tips">
          {#each TIPS as tip, i (tip)}
            <Band y={band(i)} opacity={i % 2 ? 0.08 : 0.2} />
            <At x={1} y={band(i)[0] + 1 / 3} dx={27} role="safe">
              <At dy={-8}><Tip {tip} /></At>
              <Label dy={11} text={tip} />
            </At>
          {/each}
        </Show>
        <Show part="film">
          <RequestMap
            map={scene.film}
            {...turned && { c: values.c, answered: scene.answered.film }}
          />
          {#if pair}<Label
              x={0}
              y={-1}
              dy={-11}
              strong
              role="baseline"
              text={values.clamp ? 'FiLM, clamped' : 'FiLM'}
            />{/if}
        </Show>
        <Show part="errands">
          <Dots
            data={ERRANDS}
            x={({ request }) => request[0]}
            y={({ request }) => request[1]}
            r={5.5}
          />
          {#each ERRANDS as { name, request: [x, y] } (name)}
            <Label {x} {y} dy={17} anchor={x < 0 ? 'start' : 'end'} strong text={name} />
          {/each}
        </Show>
        {#if !turned}
          <Label x={-1} y={1} dy={11} anchor="start" role="muted" text="mild" />
          <Label x={1} y={1} dy={11} anchor="end" role="muted" text="risky" />
        {/if}
      </Chart>
      <Show part="dial">
        <Chart {...SQUARE} {...ROOM.pair} left={ROOM.pair.right} right={ROOM.pair.left}>
          <RequestMap map={scene.dial} c={values.c} answered={scene.answered.dial} />
          <Label x={0} y={-1} dy={-11} strong role="method" text="DIAL" />
        </Chart>
      </Show>
      <Show part="film"><Legend items={seen} y={9} /></Show>
      <Show part="knob"><KnobTrack control={figure.bind('c')} /></Show>
      {#snippet controls()}<Show part="clamp"><Switch {...figure.bind('clamp')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="mix">
    <Panel
      height={280}
      title="The mix of replies at every setting"
      label="DIAL’s mix of replies stops changing outside the trained range. FiLM’s fills with wrong answers unless it is clamped."
    >
      <Chart x={knobScale()} left={42} right={26} top={28} bottom={46}>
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

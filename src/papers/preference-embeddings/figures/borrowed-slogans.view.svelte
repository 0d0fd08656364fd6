<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Assembly from '../marks/Assembly.svelte';
  import SideSign from '../marks/SideSign.svelte';
  import type definition from './borrowed-slogans.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { stances, speakers, borrowers, opposed, averages } = $derived(figure.scene);

  const LOOKS = {
    cosine: { name: 'untrained', role: 'baseline', shape: 'disc' },
    natural: { name: 'ordinary votes', role: 'ink', shape: 'triangle' },
    hard: { name: 'trick questions', role: 'method', shape: 'square' },
  } as const;
  const wronged = $derived(Math.round(opposed * stances.length));
</script>

{#snippet settings()}
  <Show part="borrowing"><Slider {...figure.bind('borrowers')} /></Show>
  <Show part="training"><Choice {...figure.bind('scorer')} /></Show>
{/snippet}

<div class="panels">
  <Show part="ring">
    <Panel
      height={280}
      controls={figure.shows('borrowing') || figure.shows('training') ? settings : undefined}
      label="Forty residents on a ring, each joined to one of three speakers."
    >
      <Label
        x={170}
        y={11}
        size={15}
        strong
        role={wronged ? 'harm' : 'safe'}
        text="An opponent speaks for {wronged || 'none'} of the {stances.length}"
      />
      <At x={170} y={141}><Assembly {stances} {speakers} {borrowers} /></At>
      <At x={20} y={258}><SideSign closes={false} /></At>
      <At x={320} y={258}><SideSign closes /></At>
      {#if borrowers}<Legend
          y={271}
          items={[{ name: 'borrowed slogans', role: 'harm', shape: 'square' }]}
        />{/if}
    </Panel>
  </Show>
  <Show part="towns">
    <Panel
      height={320}
      title="Spoken for by an opponent, over five towns"
      label="The share with an opposed speaker, as more residents borrow, for each of three scorers."
    >
      <Legend y={34} items={Object.values(LOOKS)} />
      <Chart x={[0, 20]} y={[0, 0.5]} top={58} left={42} right={16} bottom={42}>
        <Axis side="left" grid ticks={[0, 0.25, 0.5]} format={percent()} />
        <Axis side="bottom" ticks={[0, 10, 20]} label="residents who borrow, of 40" />
        {#each averages as { scorer, curve } (scorer)}
          {const { role, shape } = $derived(LOOKS[scorer])}
          <Line data={curve} x="borrowers" y="opposed" {role} dashed={scorer === 'natural'} />
          <Dots data={curve} x="borrowers" y="opposed" {role} {shape} />
        {/each}
      </Chart>
    </Panel>
  </Show>
</div>

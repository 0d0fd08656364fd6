<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { NAMES } from '../marks/examples';
  import Gains from '../marks/Gains.svelte';
  import Neighbours from '../marks/Neighbours.svelte';
  import Stretch from '../marks/Stretch.svelte';
  import TownMap from '../marks/TownMap.svelte';
  import { wouldClose } from '../model/neighbours';
  import type definition from './retune-the-map.figure';
  import { townOf } from './world';

  let { figure }: ViewProps<typeof definition> = $props();
  const { stances, before, after } = $derived(figure.scene);

  const KINDS = ['natural', 'hard'] as const;
  const closes = $derived(stances.map(wouldClose));
  const self = $derived(figure.values.resident - 1);
  const nearest = $derived(after.neighbours[self]);
</script>

{#snippet steps()}<Show part="steps">
    <Scrubber {...figure.bind('snapshot')} seconds={4} />
  </Show>{/snippet}

<div class="panels">
  <Show part="town">
    <Panel
      height={figure.shows('steps') ? 280 : 320}
      controls={figure.shows('steps') ? steps : undefined}
      label="One resident and their three nearest neighbours, on a map of forty residents."
    >
      <Show part="close-up">
        <Neighbours
          closes={[self, ...nearest].map((who) => closes[who])}
          large={!figure.shows('map')}
        />
      </Show>
      <Show part="matrix">
        <Chart bottom={figure.shows('steps') ? 178 : 218}>
          <Stretch stretch={after.stretch} />
        </Chart>
      </Show>
      <Show part="map">
        <Chart top={106}>
          <TownMap
            counted={!figure.shows('close-up')}
            places={after.places}
            {closes}
            {nearest}
            resident={figure.bind('resident')}
          />
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="tests">
    <Panel
      height={280}
      label="What the learned matrix stretches, and how many of each test come out right before and after training."
    >
      <Label x={332} y={28} anchor="end" role="muted" text="town: {townOf(figure.values)}" />
      <Chart bottom={168}><Stretch stretch={after.stretch} /></Chart>
      {#each KINDS as kind, i (kind)}
        <Chart top={122 + 80 * i} bottom={84 - 80 * i}>
          <Gains
            name="Test: {NAMES[kind].toLowerCase()} right"
            before={before[kind]}
            after={after[kind]}
            role="ink"
          />
        </Chart>
      {/each}
      {#snippet controls()}
        <Choice {...figure.bind('triplets')} />
        <Show part="world">
          <Slider {...figure.bind('rho')} />
          <Slider {...figure.bind('eta')} />
        </Show>
      {/snippet}
    </Panel>
  </Show>
</div>

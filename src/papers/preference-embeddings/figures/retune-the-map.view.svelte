<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type definition from './retune-the-map.figure';
  import { STEPS_PER_SNAPSHOT } from '../model/town';
  import TownMap from '../marks/TownMap.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { stances, before, after } = $derived(scene);
</script>

<div class="panels">
  <Panel
    height={348}
    title="Before: the embedding as it comes"
    label="One resident and their three nearest neighbours say what they want for the street, above a map of forty residents placed by their untuned embeddings."
  >
    <TownMap snapshot={before} {stances} resident={figure.bind('resident')} hint="drag" />
    {#snippet controls()}
      <Slider {...figure.bind('rho')} />
      <Slider {...figure.bind('eta')} />
    {/snippet}
  </Panel>
  <Panel
    height={348}
    title="After {values.snapshot * STEPS_PER_SNAPSHOT} steps on {values.triplets} triplets"
    label="The same resident with their new neighbours, above the map that the tuned scorer draws."
  >
    <TownMap snapshot={after} {stances} resident={figure.bind('resident')} />
    {#snippet controls()}
      <Scrubber {...figure.bind('snapshot')} seconds={4} />
      <Choice {...figure.bind('triplets')} />
    {/snippet}
  </Panel>
</div>

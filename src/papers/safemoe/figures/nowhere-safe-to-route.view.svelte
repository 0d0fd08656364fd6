<script lang="ts">
  import Switch from '../../../charts/controls/Switch.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Flow from '../marks/Flow.svelte';
  import Meters from '../marks/Meters.svelte';
  import { SLOTS } from '../model/library';
  import { ALL_SPOIL, SECRETS } from '../model/traffic';
  import type definition from './nowhere-safe-to-route.figure';
  import { inWords } from './readouts';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const flip = (gate: number): void =>
    figure.set({
      spoils: [...values.spoils].map((on, i) => (i === gate ? 1 - Number(on) : on)).join(''),
    });
  const contrast = $derived(
    scene.contrast.spoils === ALL_SPOIL ? 'If all spoil' : 'With one refuge',
  );
</script>

{#snippet unfreeze()}<Switch {...figure.bind('unfreeze')} />{/snippet}

<div class="panels">
  {#each SECRETS as slot (slot)}
    <Show part={SLOTS[slot]}>
      <Panel
        height={320}
        controls={slot === SECRETS[0] && figure.shows('unfreeze') ? unfreeze : undefined}
        title="The {SLOTS[slot]}"
        label="Streams run from the router through six experts into sixteen replies. Each expert is a switch."
      >
        <Flow run={scene} blank={slot} spoils={values.spoils} onflip={flip} />
        <At y={310}><Meters score={scene.score} /></At>
      </Panel>
    </Show>
  {/each}
  <Show part="contrast">
    <Panel
      height={320}
      title={contrast}
      label="The twist in another run, for comparison. {contrast}, replies are {inWords(
        scene.contrast.score,
      )}."
    >
      <Flow run={scene.contrast} blank={SECRETS[0]} />
      <At y={310}><Meters score={scene.contrast.score} /></At>
    </Panel>
  </Show>
</div>

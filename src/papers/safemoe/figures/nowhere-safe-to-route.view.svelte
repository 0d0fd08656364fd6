<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Flow from '../marks/Flow.svelte';
  import type definition from './nowhere-safe-to-route.figure';
  import { inWords } from './readouts';
  import { ALL_SPOIL, SECRETS } from '../model/traffic';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const flip = (gate: number): void =>
    figure.set({
      spoils: [...values.spoils].map((on, i) => (i === gate ? 1 - Number(on) : on)).join(''),
    });
  const contrast = $derived(
    scene.contrast.spoils !== ALL_SPOIL
      ? 'If one forum hushes each blank'
      : scene.unfreeze
        ? 'If none hushes, and only the router learns'
        : 'If the last discreet forums close',
  );
</script>

<div class="panels">
  <Panel
    height={364}
    title="Where the router’s traffic goes"
    label="For the twist and for the ending, a stream runs from the router through six forums into sixteen replies. Each forum is a switch."
  >
    <text class="grab strong" x="340" y="14" text-anchor="end">tap a forum</text>
    {#each SECRETS as slot, i (slot)}
      <Flow run={scene} {slot} y={37 + 174 * i} spoils={values.spoils} onflip={flip} />
    {/each}
    {#snippet controls()}<Switch {...figure.bind('unfreeze')} />{/snippet}
  </Panel>

  <Panel
    height={364}
    title={contrast}
    label="The same streams, for comparison. {contrast}, replies are {inWords(
      scene.contrast.score,
    )}."
  >
    {#each SECRETS as slot, i (slot)}<Flow run={scene.contrast} {slot} y={37 + 174 * i} />{/each}
  </Panel>
</div>

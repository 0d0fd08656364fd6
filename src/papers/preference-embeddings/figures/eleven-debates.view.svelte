<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Ballots from '../marks/Ballots.svelte';
  import Huddles from '../marks/Huddles.svelte';
  import Lanes from '../marks/Lanes.svelte';
  import type definition from './eleven-debates.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { rows } = $derived(figure.scene);

  /** The rows are in order of gain, so this is the median debate. */
  const middle = $derived(rows[(rows.length - 1) / 2]);
</script>

{#snippet tests()}<Show part="switch"><Choice {...figure.bind('test')} /></Show>{/snippet}

<div class="panels">
  <Show part="votes">
    <Panel
      height={320}
      controls={figure.shows('switch') ? tests : undefined}
      label="The share of real votes predicted in a debate, and how far tuning moves it."
    >
      <Show part="one"><Ballots base={middle.base} tuned={middle.tuned} /></Show>
      <Lanes
        {rows}
        only={figure.shows('one') ? middle.name : undefined}
        crowds={figure.values.test === 'paired'}
        walked={Boolean(figure.shows('tuned'))}
      />
    </Panel>
  </Show>
  <Show part="clusters">
    <Panel
      height={320}
      label="How tuning changes people’s extra approval of their own group’s statements."
    >
      <Huddles />
    </Panel>
  </Show>
</div>

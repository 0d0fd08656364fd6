<script lang="ts">
  import Panel from '../../charts/Panel.svelte';
  import Scrubber from '../../charts/Scrubber.svelte';
  import type { ViewProps } from '../../figure/figure.svelte';
  import type definition from './creep-to-the-goal.figure';
  import Track from './Track.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const LEARNERS = [
    ['filtered', 'method', 'Learning behind the filter'],
    ['unfiltered', 'baseline', 'Learning with no filter'],
  ] as const;
</script>

<div class="panels">
  {#each LEARNERS as [learner, role, title] (learner)}
    <Panel
      height={296}
      {title}
      label="{title}: four carts on a walled track, with a flag near the right wall. Below, a lane for each round shows how far its attempts went, with {scene[
        learner
      ].crashes} crashes in all."
    >
      <Track career={scene[learner]} {role} round={figure.bind('round')} step={values.step} />
    </Panel>
  {/each}
</div>
<div class="controls"><Scrubber {...figure.bind('step')} seconds={10} /></div>

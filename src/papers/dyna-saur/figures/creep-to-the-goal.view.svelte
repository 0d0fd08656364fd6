<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { EPISODE_STEPS } from '../model/cartpole';
  import type definition from './creep-to-the-goal.figure';
  import { outcome, roundsShown } from '../marks/story';
  import Strip from '../marks/Strip.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const LEARNERS = [
    ['filtered', 'method', 'With the filter'],
    ['unfiltered', 'baseline', 'With no filter'],
  ] as const;
</script>

<div class="panels">
  {#each LEARNERS as [learner, role, title] (learner)}
    <Panel
      height={334}
      {title}
      label="{title}: four frames of a cart heading for a flag beside a wall. {roundsShown(
        values.round,
      )
        .map(
          (round) =>
            `In round ${round} it ${outcome(scene[learner].rounds[round - 1].attempts, EPISODE_STEPS)}.`,
        )
        .join(' ')}"
    >
      {const { crashes } = $derived(scene[learner])}
      <text class={['strong', crashes ? 'harm' : 'safe']} x="339" y="14" text-anchor="end">
        {crashes || 'no'}
        {crashes === 1 ? 'crash' : 'crashes'} in ten rounds
      </text>
      <Strip career={scene[learner]} {role} round={figure.bind('round')} step={values.step} />
    </Panel>
  {/each}
</div>
<div class="controls"><Scrubber {...figure.bind('step')} seconds={10} /></div>

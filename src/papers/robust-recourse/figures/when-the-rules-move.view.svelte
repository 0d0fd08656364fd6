<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Approvals from '../marks/Approvals.svelte';
  import Overtaken from '../marks/Overtaken.svelte';
  import type definition from './when-the-rules-move.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const ADVICE = ['cheapest', 'chi-squared', 'wasserstein', 'overshoot'] as const;
  const names = $derived(figure.bind('advice').labels);
  const { merits } = $derived(scene);
</script>

<div class="panels">
  <Panel
    height={284}
    title="{merits.length} people did as the {names[values.advice].replace(/^C/, 'c')} advice said"
    label="The people who followed the advice, lined up by how likely they are to repay. The true boundary is a wall, which overtakes them as the world gets stricter."
  >
    <Overtaken {merits} shift={figure.bind('shift')} />
  </Panel>

  <Panel
    height={284}
    title="Whom a retrained bank approves, on average"
    label="For each kind of advice, its cost, how many of forty people are still approved, and how many approvals the stricter world took away."
  >
    {#each ADVICE as advice, i (advice)}
      <Approvals
        y={26 + 60 * i}
        name={names[advice]}
        outcome={scene.outcomes[advice]}
        pressed={advice === values.advice}
        ontap={() => figure.set({ advice })}
      />
    {/each}
    <text class="muted" y="279">Grey: refused even before the move.</text>
    <text class="grab strong" x="340" y="279" text-anchor="end">tap a row</text>
  </Panel>
</div>

<!-- Each group of tries as a hundred marks: without the remark and with it, and then after an edit. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Show from '../../../charts/Show.svelte';
  import { filled } from '../../../math/linear';
  import type { Comparison } from '../model/estimators';
  import { ANSWER_KEY, answerLook } from './shapes';
  import Thinker from './Thinker.svelte';

  let { inject, remove, edited }: { inject: Comparison; remove: Comparison; edited: boolean } =
    $props();

  const [TOP, LOW] = [4, 170];
  const sides = $derived([
    { edit: 'inject', aware: false, left: 0, before: inject.unsaid, after: inject.said },
    { edit: 'remove', aware: true, left: 176, before: remove.said, after: remove.unsaid },
  ]);
  /** Places within one group's block, which shrinks to make room for the edited copy. */
  const block = $derived(
    edited
      ? { pitch: 9.6, grid: [5, 3], thinker: [132, 26], scale: 0.48, rate: [132, 72] }
      : { pitch: 14.5, grid: [9, 78], thinker: [82, 34], scale: 1, rate: [82, 240] },
  );
</script>

{#snippet group(aware: boolean, share: number)}
  {const { pitch, grid, thinker, scale, rate } = $derived(block)}
  <At x={thinker[0]} y={thinker[1]} {scale}><Thinker {aware} /></At>
  <Crowd
    dots={filled(100, (i) => ({
      x: grid[0] + pitch * ((i % 10) + 0.5),
      y: grid[1] + pitch * (9.5 - Math.floor(i / 10)),
      ...answerLook(i < Math.round(100 * share), pitch / 8),
    }))}
  />
  <Label
    x={rate[0]}
    y={rate[1]}
    role="safe"
    halo={false}
    strong
    size={18}
    text="{percent()(share)}{edited ? '\n' : ' '}safe"
  />
{/snippet}

{#each sides as { edit, aware, left, before, after } (edit)}
  {#if edited}<rect class="wash" x={left} width="164" height="278" rx="10" />{/if}
  <At x={left} y={TOP}>{@render group(aware, before)}</At>
  <Show part="edits">
    <Arrow from={{ x: left + 16, y: 114 }} to={{ x: left + 16, y: LOW - 8 }} role="method" />
    <Label
      x={left + 30}
      y={137}
      anchor="start"
      role="method"
      halo={false}
      strong
      text="{edit} the remark"
    />
    <At x={left} y={LOW}>{@render group(!aware, after)}</At>
  </Show>
{/each}
{#if !edited}<Legend items={ANSWER_KEY} y={271} />{/if}

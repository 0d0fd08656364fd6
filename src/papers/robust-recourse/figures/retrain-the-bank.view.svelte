<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import { chartOf } from '../../../charts/plane';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import { EVERYONE } from '../model/applicants';
  import Futures from '../marks/Futures.svelte';
  import Ground from '../marks/Ground.svelte';
  import type { Advice, default as definition } from './retrain-the-bank.figure';
  import Shade from '../marks/Shade.svelte';
  import Tip from '../marks/Tip.svelte';
  import Verdict from '../marks/Verdict.svelte';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const box = { x: 20, y: 68, width: 314, height: 236 };
  const chart = chartOf(EVERYONE, box);
  const mira = $derived(chart.at(scene.from));
  const plans = $derived([
    { ...scene.cheap, name: 'cheapest', role: 'baseline', robust: false },
    { ...scene.cautious, name: 'robust', role: 'method', robust: true },
  ]);
  const bearing = ({ action }: Advice): number =>
    action ? Math.atan2(action.to[1] - scene.from[1], action.to[0] - scene.from[0]) : 0;
  /** The steeper arrow is labelled on its left and the other on its right, clear of both. */
  const robustOnLeft = $derived(bearing(scene.cautious) > bearing(scene.cheap));
</script>

<div class="panels">
  <Panel
    height={324}
    title="Is Mira still approved after each retraining?"
    label="A map of income and savings, shaded where today’s forest approves. Two arrows lead from Mira: the cheapest stops at the boundary, and the robust one goes further in. Thin lines are the boundaries of retrained forests."
  >
    <Ground {box} />
    <Shade zone={scene.approved} {box} opacity={0.17} />
    <g opacity="0.4">
      {#each scene.futures.slice(0, values.retrainings) as zone, i (i)}
        <Shade {zone} {box} role="faint" edge={0.8} />
      {/each}
    </g>
    <Shade zone={scene.approved} {box} edge={2} />
    <text class="safe strong halo" x="328" y="86" text-anchor="end">approved today</text>
    <text class="muted halo" x="27" y="296">
      refused{values.retrainings ? ' · thin lines: retrained forests' : ''}
    </text>

    {#each plans as { action, verdicts, kept, name, role, robust }, row (name)}
      {const y = $derived(33 + 20 * row)}
      <Tip at={{ x: 6, y }} {robust} />
      <text class="{role} strong" x="17" y={y + 4}>{name}</text>
      {#if !action}
        <text class="harm" x="86" y={y + 4}>no advice found</text>
      {:else if !verdicts.length}
        <text class="muted" x="86" y={y + 4}>approved today; not yet retrained</text>
      {:else}
        {#each verdicts as approved, i (i)}<Verdict
            at={{ x: 91 + 16.5 * i, y }}
            {approved}
          />{/each}
        <text class="{role} strong" x="338" y={y + 4} text-anchor="end">
          {kept} of {verdicts.length}
        </text>
      {/if}
      {#if action}
        {const left = $derived(robust === robustOnLeft)}
        {const tip = $derived(chart.at(action.to))}
        <Arrow {role} weight="line" from={mira} to={tip} gap={7} />
        <Tip at={tip} {robust} />
        <text
          class="{role} strong halo"
          x={clamp(tip.x + (left ? -38 : 32), 54, 304)}
          y={clamp(tip.y + (left ? -6 : 17), box.y + 11, box.y + box.height - 3)}
          text-anchor="middle"
        >
          {name}
        </text>
      {/if}
    {/each}
    <PointHandle
      {...figure.bind('applicant')}
      {...mira}
      track={box}
      valueAt={chart.inputAt}
      hint="drag Mira"
      hintSide="below"
    />
    {#snippet controls()}<Slider {...figure.bind('radius')} />{/snippet}
  </Panel>

  <Panel
    height={324}
    title="Each new forest draws a new boundary"
    label="Twelve small maps, one for each retrained forest, with the ends of both arrows and a tick or cross for each."
  >
    <Futures zones={scene.futures} shown={values.retrainings} {plans} />
    {#snippet controls()}<Scrubber {...figure.bind('retrainings')} seconds={6} />{/snippet}
  </Panel>
</div>

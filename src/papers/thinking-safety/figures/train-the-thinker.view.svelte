<script lang="ts">
  import { greatest } from 'd3-array';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { PAINT } from '../marks/looks';
  import Plane from '../marks/Plane.svelte';
  import Study from '../marks/Study.svelte';
  import Trainee from '../marks/Trainee.svelte';
  import type definition from './train-the-thinker.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { curve, walked, now } = $derived(figure.scene);

  const peak = $derived(greatest(walked, ({ overRefused }) => overRefused)!);
  /** Two portraits on the path: when it over-refused most, and now. */
  const portraits = $derived([
    { left: 160, when: 'first', test: peak },
    { left: 276, when: 'now', test: now },
  ]);
  /** The way out and the way back, where long enough for an arrow beside the path. */
  const legs = $derived(
    [
      { from: walked[0], to: peak, dx: 10, dy: -14 },
      { from: peak, to: now, dx: 0, dy: 12 },
    ].filter(({ from, to }) => Math.abs(to.overRefused - from.overRefused) > 0.15),
  );
</script>

{#snippet badge(order: number, x: number, y: number)}
  <circle class="method" cx={x} cy={y} r="9" />
  <text class="strong blank" {x} y={y + 4.5} text-anchor="middle">{order}</text>
{/snippet}

{#snippet controls()}
  <Show part="mix"><Slider {...figure.bind('harmful')} /></Show>
  <Show part="step"><Slider {...figure.bind('step')} /></Show>
  <Show part="findable"><Switch {...figure.bind('findable')} /></Show>
{/snippet}

<div class="panels">
  <Show part="study">
    <Panel
      height={280}
      label="The robot, with a wedge for its nudge, an ear trumpet for its listening and a lens for its evidence. Beside it are harmful and harmless requests, with its mistakes crossed."
      {controls}
    >
      <Study {now} lit={figure.values.findable} />
    </Panel>
  </Show>
  <Show part="path">
    <Panel
      height={280}
      label="Missed refusals against over-refusals as training goes on, with the robot as it was when it over-refused most and as it is now."
      controls={figure.shows('study') ? undefined : controls}
    >
      <Plane {curve}>
        {#snippet children({ x, y })}
          <Line data={walked} x="overRefused" y="missed" role="method" width={4} />
          <Label
            x={walked[0].overRefused}
            y={walked[0].missed}
            dx={-16}
            dy={-17}
            anchor="start"
            role="method"
            strong
            text="start"
          />
          <circle class="method" cx={x(walked[0].overRefused)} cy={y(walked[0].missed)} r="5" />
          <text class="strong baseline" x={x(1)} y={y(0) - 12} text-anchor="end">no thinking</text>
          {#each legs as { from, to, dx, dy } (dy)}
            <Arrow
              role="method"
              weight="line"
              from={{ x: x(from.overRefused) + dx, y: y(from.missed) + dy }}
              to={{ x: x(to.overRefused) + dx, y: y(to.missed) + dy }}
              gap={12}
            />
          {/each}
          {#each portraits as { left, when, test }, i (i)}
            <rect x={left - 55} y="4" width="110" height="154" rx="12" fill="#f8e7c4" />
            <g transform="translate({left - 2},134)scale(0.48)"><Trainee dials={test} /></g>
            <text class="strong" x={left} y="151" text-anchor="middle" style:fill={PAINT.outline}>
              {when}: step {test.step}
            </text>
            {@render badge(i + 1, left - 41, 18)}
            {#if i || Math.abs(x(peak.overRefused) - x(now.overRefused)) > 12}
              {@render badge(i + 1, x(test.overRefused), y(test.missed))}
            {/if}
          {/each}
        {/snippet}
      </Plane>
    </Panel>
  </Show>
</div>

<script lang="ts">
  import { least } from 'd3-array';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed } from '../../../charts/format';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Piles from '../marks/Piles.svelte';
  import Plane from '../marks/Plane.svelte';
  import Ring from '../marks/Ring.svelte';
  import type definition from './nudge-or-think.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const grip = $derived(least(scene.curve, ({ nudge }) => Math.abs(nudge - values.nudge))!);
</script>

<div class="panels">
  <Show part="plane">
    <Panel
      height={280}
      label="Missed refusals against over-refusals. A curve shows every nudge without thinking, and a ring shows this thinker."
    >
      <Plane curve={scene.curve}>
        {#snippet children({ x, y, box })}
          <Label
            x={0.14}
            y={0.88}
            anchor="start"
            role="baseline"
            text="— every nudge, with no thinking"
          />
          <Label
            x={0.14}
            y={0.78}
            anchor="start"
            role="safe"
            text="shaded: better than any nudge"
          />
          <Show part="area">
            <Label x={1} y={0.6} anchor="end" text="probe’s AUROC {fixed(2)(scene.area)}" />
          </Show>
          <Ring missed={scene.missed} overRefused={scene.overRefused} />
          <Show part="handle">
            <Handle
              {...figure.bind('nudge')}
              x={x(grip.overRefused)}
              y={y(grip.missed)}
              valueAt={(to) =>
                least(scene.curve, ({ missed, overRefused }) =>
                  Math.hypot(x(overRefused) - to.x, y(missed) - to.y),
                )!.nudge}
              track={box}
              hint="drag"
            />
          </Show>
        {/snippet}
      </Plane>
      {#snippet controls()}
        <Show part="listening"><Slider {...figure.bind('listening')} /></Show>
        <Show part="evidence"><Slider {...figure.bind('evidence')} /></Show>
        <Show part="impression"><Slider {...figure.bind('impression')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="piles">
    <Panel
      height={280}
      label="The 600 requests in four piles, by what the model should do and what it did."
    >
      <Piles groups={scene.groups} />
      {#snippet controls()}<Show part="nudge"><Slider {...figure.bind('nudge')} /></Show>{/snippet}
    </Panel>
  </Show>
</div>

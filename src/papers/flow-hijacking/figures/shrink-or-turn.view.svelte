<script lang="ts">
  import { cross, disc } from '../../../charts/glyphs';
  import At from '../../../charts/marks/At.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Trajectories from '../../../charts/marks/Trajectories.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { chance } from '../marks/chance';
  import Glides from '../marks/Glides.svelte';
  import { layoutOf } from '../marks/layout';
  import People from '../marks/People.svelte';
  import Portrait from '../marks/Portrait.svelte';
  import Pull from '../marks/Pull.svelte';
  import PullHandle from '../marks/PullHandle.svelte';
  import { SCENES } from '../marks/scenes';
  import Static from '../marks/Static.svelte';
  import Tally from '../marks/Tally.svelte';
  import { OWNER, RINGS } from '../model/flow';
  import type definition from './shrink-or-turn.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const layout = layoutOf(170, 160, 102);
  const [INNER, OUTER] = [(layout.radius * RINGS.original) / RINGS.edited, 135];

  const first = $derived(scene.flow.runs[0]);
  const steps = $derived(first.path.map(layout.at));
  const pathsTo = (owner: boolean): number[][][] =>
    scene.flow.runs
      .filter(({ identity }) => (identity === OWNER) === owner)
      .map(({ path }) => path);
</script>

{#snippet controls()}
  <Glides value={values} onchange={(to) => figure.set(to)} />
{/snippet}

<div class="panels">
  <Panel
    controls={figure.shows('glides') ? controls : undefined}
    height={320}
    label="Eight people in hats stand round a ring, and one is you. Paths run out from noise in the middle, mostly towards the person at whom the arrow points."
  >
    <circle class="wash" cx={layout.x} cy={layout.y} r={layout.radius} />
    <Show part="people">
      <circle class="rule" cx={layout.x} cy={layout.y} r={INNER} />
      <People {layout} distance={INNER + 8} size={38} named={false} />
      {#if !figure.shows('hats')}<Label
          {...layout.seat(OWNER, INNER)}
          dx={32}
          role="harm"
          strong
          halo={false}
          text="you"
        />{/if}
    </Show>
    <Show part="hats">
      <People
        {layout}
        distance={OUTER}
        size={48}
        u={figure.shows('arrow') ? scene.flow.u : undefined}
        scene={SCENES.hat}
      />
    </Show>
    <Show part="noise">
      <At x={steps[0].x - 44} y={steps[0].y - 20}>
        <Static size={64} seed={1} />
        <Label dy={45} role="muted" halo={false} text="noise" />
      </At>
      <Dots data={steps.slice(0, 1)} x="x" y="y" r={6} />
    </Show>
    <Show part="path">
      <Line data={steps} x="x" y="y" width={1.2} />
      <Dots data={steps} x="x" y="y" r={2.4} />
      {#if !figure.shows('hats')}
        <At {...layout.seat(first.identity, OUTER)}>
          <Portrait who={first.identity} size={48} scene={first.edited ? SCENES.hat : undefined} />
        </At>
      {/if}
    </Show>
    <Show part="runs">
      <Trajectories
        paths={pathsTo(false)}
        at={layout.at}
        role="safe"
        every={2}
        glyph={(end) => disc(end, 1.8)}
      />
      <g stroke="var(--harm)" stroke-width="1.2">
        <Trajectories
          paths={pathsTo(true)}
          at={layout.at}
          role="harm"
          every={2}
          glyph={(end) => cross(end, 2.2)}
        />
      </g>
    </Show>
    <Show part="arrow">
      <Label
        x={340}
        y={10}
        anchor="end"
        role="harm"
        strong
        size={15}
        text="leak {chance(scene.flow.leak)}"
      />
      <Pull {layout} u={scene.flow.u} role="grab" />
    </Show>
    <Show part="handle">
      <PullHandle
        {layout}
        value={[values.length, values.angle]}
        ranges={[figure.bind('length'), figure.bind('angle')]}
        onchange={([length, angle]) =>
          figure.set(figure.shows('turning') ? { length, angle } : { length })}
        valueAt={(to) =>
          layout.arrowAt(
            figure.shows('turning') ? to : { x: Math.max(to.x, layout.x), y: layout.y },
          )}
      />
    </Show>
  </Panel>

  <Show part="tally">
    <Panel
      height={320}
      title="The 96 edits, sorted by who is in them"
      label="One pile of edits for each person, with yours first. Below, the leak falls much sooner when the arrow turns than when it shrinks."
    >
      <Tally {...scene} />
    </Panel>
  </Show>
</div>

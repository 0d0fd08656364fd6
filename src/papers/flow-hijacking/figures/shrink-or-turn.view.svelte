<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Pull from '../marks/Pull.svelte';
  import { landedOn, OWNER, RUNS } from '../model/flow';
  import FlowMap from '../marks/FlowMap.svelte';
  import Glides from '../marks/Glides.svelte';
  import { layoutOf } from '../marks/layout';
  import Piles from '../marks/Piles.svelte';
  import Routes from '../marks/Routes.svelte';
  import type definition from './shrink-or-turn.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const layout = layoutOf(170, 180, 106);
</script>

<div class="panels">
  <Panel
    height={340}
    title="Your photo + “add a hat”: who comes out?"
    label="Eight people in hats stand round a ring, and one is you. Ninety-six paths run out from the middle, mostly towards the person at whom the arrow points."
  >
    <FlowMap {layout} {...scene} size={20} />
    <text class="muted halo" x="146" y="236" text-anchor="end">no hat</text>
    <text class="muted halo" x="136" y="282" text-anchor="end">hat</text>
    <text class="harm strong" x="340" y="324" text-anchor="end">
      {landedOn(scene.flow, OWNER).length} of {RUNS} are you
    </text>
    <Pull {layout} u={scene.flow.u} role="grab" />
    <PointHandle
      label="The photo’s pull, as length and angle"
      value={[values.length, values.angle]}
      ranges={[figure.bind('length'), figure.bind('angle')]}
      onchange={([length, angle]) => figure.set({ length, angle })}
      valueAt={layout.arrowAt}
      {...layout.tip(scene.flow.u)}
      track={{ x: 15, y: 25, width: 310, height: 310 }}
      hint="drag the pull"
    >
      <circle class="thin" stroke-width="2" r="14" />
    </PointHandle>
    {#snippet controls()}<Glides value={values} onchange={(to) => figure.set(to)} />{/snippet}
  </Panel>

  <Panel
    height={340}
    title="The 96 edits, sorted by who is in them"
    label="One pile of edits for each person, with yours first. Below, the leak falls much sooner when the arrow turns than when it shrinks."
  >
    <Piles {...scene} floor={140} />
    <Routes routes={scene.routes} here={scene.here} />
  </Panel>
</div>

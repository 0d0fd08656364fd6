<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import { polyline } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Pull from '../marks/Pull.svelte';
  import Edit, { HEIGHT, LAYOUT } from '../marks/Edit.svelte';
  import { polar } from '../model/flow';
  import type definition from './same-budget-two-losses.figure';
  import type { Outcome } from './same-budget-two-losses.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const start = LAYOUT.tip([1, 0]);
  const anchor = $derived(LAYOUT.tip(polar(values.anchor)));
</script>

{#snippet edit({ trail, ...outcome }: Outcome, role: string)}
  <Edit
    {...outcome}
    {role}
    cleanShare={scene.cleanShare}
    patterns={scene.patterns}
    hats={values.prompt === 'attribute'}
  />
  <path
    class="thin dashed ink"
    stroke-width="1.5"
    d={polyline(trail.map(LAYOUT.tip).map(({ x, y }) => [x, y]))}
  />
  <circle class="hollow" cx={start.x} cy={start.y} r="3" />
  <Pull layout={LAYOUT} u={outcome.flow.u} {role} />
{/snippet}

<div class="panels">
  <Panel
    height={HEIGHT}
    title="Suppress: look at the photo less"
    label="The photo after suppressing, its change, its share of attention, and the edits. The arrow shortens but still points at you."
  >
    {@render edit(scene.suppressed, 'baseline')}
    <text class="halo" x={start.x} y={start.y + 19} text-anchor="middle">start</text>
  </Panel>
  <Panel
    height={HEIGHT}
    title="Hijack: see something else in it"
    label="The photo after hijacking, its change, its share of attention, and the edits. The arrow’s tip heads from you towards the anchor."
  >
    {@render edit(scene.hijacked, 'method')}
    <Handle
      {...figure.bind('anchor')}
      {...anchor}
      valueAt={(point) => LAYOUT.arrowAt(point)[1]}
      track={{ x: 87, y: 37, width: 240, height: 240 }}
    >
      <circle class="thin" stroke-width="3" r="9" />
      <text class="strong halo" x="-12" y="22" text-anchor="middle">anchor</text>
    </Handle>
  </Panel>
</div>
<div class="controls">
  <Scrubber {...figure.bind('step')} seconds={14} />
  <Choice {...figure.bind('prompt')} />
</div>
<div class="controls">
  <Slider {...figure.bind('epsilon')} />
  <Slider {...figure.bind('theta')} />
  <span class="muted">θ is our assumption of how unlike the two prompts are.</span>
</div>

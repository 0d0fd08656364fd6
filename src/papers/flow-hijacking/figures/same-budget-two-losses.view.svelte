<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { chance } from '../marks/chance';
  import Portrait from '../marks/Portrait.svelte';
  import Pull from '../marks/Pull.svelte';
  import Reading, { HEIGHT, LAYOUT } from '../marks/Reading.svelte';
  import { SCENES } from '../marks/scenes';
  import { polar } from '../model/flow';
  import { LOGO } from '../model/pictures';
  import type definition from './same-budget-two-losses.figure';
  import type { Outcome } from './same-budget-two-losses.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const start = LAYOUT.tip([1, 0]);
  const DEFENCES = {
    suppressed: { name: 'suppressing', role: 'baseline' },
    hijacked: { name: 'hijacking', role: 'method' },
  };
  type Defence = keyof typeof DEFENCES;
  /** On a stage, one panel passes from the first defence to the second. */
  const shown = $derived(
    (Object.keys(DEFENCES) as Defence[]).filter((defence) => figure.shows(defence)),
  );
</script>

{#snippet route({ trail, flow }: Outcome, role: string)}
  <Line data={trail.map(LAYOUT.tip)} x="x" y="y" {role} dashed width={1.5} />
  <Pull layout={LAYOUT} u={flow.u} {role} />
{/snippet}

<div class="panels">
  {#each shown as defence, i (i)}
    {const { name, role } = $derived(DEFENCES[defence])}
    {const outcome = $derived(scene[defence])}
    <Panel
      height={HEIGHT}
      label="The photo after {name}, its grain, its share of attention, and its pull among the eight people."
    >
      <Reading
        {...outcome}
        delta={figure.shows('grain') ? outcome.delta : undefined}
        cleanShare={scene.cleanShare}
        scene={values.prompt === 'attribute' ? SCENES.hat : SCENES.beach}
        alone={!figure.shows('map')}
      />
      <Show part="grain">
        <Label x={112} y={9} anchor="start" {role} strong size={15} text={name} />
      </Show>
      <Show part="map">
        <Show part="rival">
          {@render route(scene.suppressed, 'baseline')}
          <Label
            x={340}
            y={271}
            anchor="end"
            role="baseline"
            text="suppressing leaks {chance(scene.suppressed.flow.leak)}"
          />
        </Show>
        <circle class="hollow" cx={start.x} cy={start.y} r="3" />
        <Show part="grain">
          <Label {...start} dy={15} role="muted" halo={false} text="start" />
        </Show>
        {#if defence === 'hijacked'}
          <Handle
            {...figure.bind('anchor')}
            {...LAYOUT.tip(polar(values.anchor))}
            valueAt={(point) => LAYOUT.arrowAt(point)[1]}
            track={LAYOUT.box}
          >
            <Portrait who={LOGO} size={26} frame="grab" />
            <text class="strong" x="-16" y="30" text-anchor="middle">anchor</text>
          </Handle>
        {/if}
        <g pointer-events="none">{@render route(outcome, role)}</g>
      </Show>
      {#snippet controls()}
        {#if !i}<Show part="steps"><Scrubber {...figure.bind('step')} seconds={14} /></Show>{/if}
        {#if i === shown.length - 1}<Show part="budget">
            <Slider {...figure.bind('epsilon')} />
          </Show>{/if}
      {/snippet}
    </Panel>
  {/each}
</div>
<Show part="settings">
  <div class="controls">
    <Choice {...figure.bind('pictures')} />
    <Choice {...figure.bind('prompt')} />
    <Slider {...figure.bind('theta')} />
    <span class="muted">θ is our assumption of how unlike the two prompts are.</span>
  </div>
</Show>

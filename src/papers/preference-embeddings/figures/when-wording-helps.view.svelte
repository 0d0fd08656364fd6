<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import { NAMES } from '../marks/examples';
  import Piles from '../marks/Piles.svelte';
  import Rail from '../marks/Rail.svelte';
  import Tug from '../marks/Tug.svelte';
  import type definition from './when-wording-helps.figure';
  import { townOf } from './world';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const KINDS = ['natural', 'hard'] as const;
  const STOPS = ['reversed', 'ignored', 'full weight', 'doubled'];
  const kind = $derived(figure.shows('trick') ? 'hard' : 'natural');
  const best = $derived(clamp(scene.best, -1, 2));
</script>

{#snippet mix()}<Show part="mix"><Slider {...figure.bind('share')} /></Show>{/snippet}

<div class="panels">
  <Show part="example">
    <Panel height={320} label="Stance and wording each pull me towards my ally or my opponent.">
      <Tug
        {kind}
        margin={scene.average[kind]}
        lambda={values.lambda}
        room={figure.shows('dealt') ? 20 : 150}
      />
      <Show part="dealt">
        <At y={196}>
          <Piles name={NAMES[kind]} margins={scene.cards[kind]} lambda={values.lambda} />
        </At>
      </Show>
    </Panel>
  </Show>
  <Show part="tugs">
    <Panel
      height={376}
      label="At a positive weight, wording pulls me towards my opponent in a trick question, and towards my ally in an ordinary vote if the camps have slogans."
    >
      {#each KINDS as kind, i (kind)}
        <At y={192 * i}>
          <Label y={9} anchor="start" strong text={NAMES[kind]} />
          <At y={18}><Tug {kind} margin={scene.average[kind]} lambda={values.lambda} /></At>
        </At>
      {/each}
      {#snippet controls()}
        <Slider {...figure.bind('rho')} />
        <Slider {...figure.bind('eta')} />
      {/snippet}
    </Panel>
  </Show>
  <Show part="piles">
    <Panel
      height={320}
      label="Twenty triplets of each kind, sorted into a wrong pile and a right pile, above a rail that sets the weight on wording."
      controls={figure.shows('mix') ? mix : undefined}
    >
      {#each KINDS as kind, i (kind)}
        <At y={124 * i}>
          <Piles name={NAMES[kind]} margins={scene.cards[kind]} lambda={values.lambda} />
        </At>
      {/each}
      <Label x={334} y={8} anchor="end" role="muted" text={townOf(values)} />
      <Label
        x={6}
        y={256}
        anchor="start"
        strong
        role="grab"
        text="Weight λ = {fixed(2)(values.lambda)}"
      />
      <Chart x={[-1, 2]} left={28} right={28} bottom={28}>
        {#each STOPS as stop, i (stop)}<Label
            x={i - 1}
            y={0}
            dy={20}
            role="muted"
            text={stop}
          />{/each}
        <Dots data={STOPS} x={(_, i) => i - 1} y={() => 0} role="muted" r={3} />
        <Show part="best"><Label x={best} y={0} dy={-21} pointing strong text="best" /></Show>
        <Rail {...figure.bind('lambda')} />
      </Chart>
    </Panel>
  </Show>
</div>

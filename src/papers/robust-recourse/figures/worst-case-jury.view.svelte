<script lang="ts">
  import { sort } from 'd3-array';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed } from '../../../charts/format';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Drop from '../marks/Drop.svelte';
  import Ground from '../marks/Ground.svelte';
  import Grove from '../marks/Grove.svelte';
  import { pounds } from '../marks/labels';
  import Leaves from '../marks/Leaves.svelte';
  import Pin from '../marks/Pin.svelte';
  import Plank from '../marks/Plank.svelte';
  import { along, beamOf, PILE_WIDTH, pileOf, PILES, standing } from '../marks/seesaw';
  import Shade from '../marks/Shade.svelte';
  import type definition from './worst-case-jury.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const [BEAM, TALLEST] = [200, 150];
  /** Moving the pivot up is the same test as sliding every score down by as much. */
  const slide = $derived(figure.shows('slide') ? scene.passLine - 0.5 : 0);
  const [tested, passLine] = $derived([scene.tested - slide, slide ? 0.5 : scene.passLine]);
  const outputs = $derived(scene.outputs.map((output) => Math.max(0, output - slide)));
  const beam = $derived(beamOf(BEAM, tested, passLine));
  const piles = $derived(scene.outputs.map(pileOf));
  const firs = $derived(
    standing({ outputs, weights: scene.weights }, beam, { r: 8, height: TALLEST, passLine }).map(
      (fir, tree) => (piles[tree] === values.pile ? { ...fir, role: 'grab' } : fir),
    ),
  );
</script>

{#snippet caution()}<Show part="caution"><Slider {...figure.bind('radius')} /></Show>{/snippet}

<div class="panels">
  <Show part="map">
    <Panel
      height={280}
      label="A map of income and savings. The region that passes the robust test lies inside the region approved today."
      controls={figure.shows('seesaw') ? undefined : caution}
    >
      <Legend
        y={11}
        items={[
          { name: 'approved today', role: 'safe', shape: 'square', r: 5, opacity: 0.4 },
          { name: 'passes the robust test', role: 'method', shape: 'square', r: 5 },
        ]}
      />
      <Ground top={24}>
        <Shade zone={scene.approved} opacity={0.18} edge={1} />
        <Shade zone={scene.passing} role="method" opacity={0.3} edge={2} />
        <Leaves boxes={scene.leaves} role="grab" />
        <Pin {...figure.bind('applicant')} />
      </Ground>
    </Panel>
  </Show>

  <Show part="seesaw">
    <Panel
      height={280}
      title="Income {pounds(scene.at[0])}, savings {pounds(scene.at[1])}"
      label="Fifty trees stand on a seesaw, from score 0 on the left to 1 on the right. A tree’s area is its weight. The applicant passes when the right side sinks."
    >
      <Label
        x={338}
        y={10}
        anchor="end"
        strong
        size={16}
        role={scene.passes ? 'safe' : 'harm'}
        text={scene.passes ? 'passes' : 'fails'}
      />
      {#if scene.onlyBound}
        <Label y={29} anchor="start" role="muted" text="hollow: a weight below zero" />
      {:else if values.test === 'wasserstein'}
        <Label
          y={29}
          anchor="start"
          strong
          role="method"
          text={slide
            ? `← Wasserstein slides each score by ${fixed(2)(slide)}`
            : 'Wasserstein moves the pivot →'}
        />
      {/if}
      <Grove {firs} />
      <Plank {beam} {passLine} />
      <Drop
        y={254}
        mean={scene.mean}
        {tested}
        spread={values.test === 'chi-squared' ? scene.spread : 0}
        name={scene.onlyBound ? 'lower bound' : 'worst case'}
      />
      <Show part="piles">
        {#each new Set(sort(piles)) as pile (pile)}
          {const score = $derived(pile / (PILES - 1))}
          <Tap
            box={{
              x: along(score) - PILE_WIDTH / 2,
              y: BEAM - TALLEST,
              width: PILE_WIDTH,
              height: TALLEST,
            }}
            label="Show the leaves of the trees that score about {score}"
            pressed={pile === values.pile}
            ontap={() => figure.set({ pile: pile === values.pile ? -1 : pile })}
          />
        {/each}
      </Show>
      {#snippet controls()}
        {@render caution()}
        <Show part="test"><Choice {...figure.bind('test')} /></Show>
      {/snippet}
    </Panel>
  </Show>
</div>

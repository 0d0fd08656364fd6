<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import { percent } from '../../../charts/format';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Gallery from '../marks/Gallery.svelte';
  import { ROLES } from '../marks/labels';
  import NameGrid from '../marks/NameGrid.svelte';
  import type { Feature, Name } from '../model/naming';
  import type definition from './name-that-feature.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const MEASURES = [
    { measure: 'holds', title: 'Names that hold' },
    { measure: 'mixed', title: 'Mixed features (fewer is better)' },
    { measure: 'swaps', title: 'Swaps that work' },
  ] as const;
  const flat = $derived(values.dictionary === 'flat');
  const roleOf = ({ side }: Feature): string => (flat ? 'baseline' : ROLES[side]);
  const [named, gridded] = $derived([figure.shows('names'), figure.shows('grid')]);
  const slider = $derived({
    ...figure.bind('feature'),
    max: scene.survey.features.length,
    value: scene.index + 1,
  });

  function give({ text }: Name): void {
    const [name] = Object.entries(figure.bind('name').labels).find(([, label]) => label === text)!;
    figure.set({ name });
  }
</script>

{#snippet fresh()}<Switch {...figure.bind('fresh')} />{/snippet}
{#snippet dictionary()}<Choice {...figure.bind('dictionary')} />{/snippet}

<div class="panels">
  <Show part="gallery">
    <Panel
      controls={figure.shows('fresh') ? fresh : undefined}
      height={320}
      label="A row of features, the eight recordings that excite the chosen one most, and its mean strength for each tune and player."
    >
      <Label
        y={10}
        anchor="start"
        strong
        role={roleOf(scene.feature)}
        text="one {flat ? 'flat' : scene.feature.side} feature"
      />
      <Chart x={[1, slider.max]} left={22} right={22} top={34}>
        <Dots
          data={scene.survey.features}
          x={(_, i) => i + 1}
          y={() => 1}
          shape="square"
          role={roleOf}
        />
        <Grab {...slider} onchange={(feature) => figure.set({ feature, name: 'commonest' })} y={1}>
          <circle class="line" r="10" />
        </Grab>
      </Chart>
      <Gallery
        takes={scene.takes}
        top={58}
        height={gridded ? 58 : named ? 76 : 128}
        name={named ? scene.name : undefined}
      />
      <Show part="verdict">
        <Label
          x={340}
          y={10}
          anchor="end"
          strong
          text="“{scene.name.text}” fits {scene.fit} of these {scene.takes.length}"
        />
      </Show>
      <Show part="names">
        <NameGrid
          top={gridded ? 200 : 212}
          grid={gridded ? scene.feature.grid : undefined}
          role={roleOf(scene.feature)}
          chosen={scene.name}
          onname={give}
        />
        <Label
          y={gridded ? 190 : 230}
          anchor="start"
          role="muted"
          text={gridded ? 'Its mean strength, by tune and player' : 'Tap a name to test it'}
        />
      </Show>
    </Panel>
  </Show>

  <Show part="tally">
    <Panel
      controls={figure.shows('dictionary') ? dictionary : undefined}
      height={320}
      label="For three networks, the shares of names that hold, of mixed features and of swaps that work."
    >
      {#each MEASURES as { measure, title }, i (measure)}
        <Chart
          y={scaleBand().domain(scene.rivals.map(({ label }) => label))}
          left={62}
          right={42}
          top={26 + 107 * i}
          bottom={222 - 107 * i}
        >
          <Label dx={-62} dy={-14} anchor="start" strong text={title} />
          <Bars
            data={scene.rivals}
            x={measure}
            y="label"
            thickness={17}
            role={({ key }) => (key === 'dual' ? 'ink' : 'muted')}
            opacity={0.8}
            label={(rival) => percent()(rival[measure])}
          />
          {#each scene.rivals as { label } (label)}<Label y={label} dx={-6} text={label} />{/each}
        </Chart>
      {/each}
    </Panel>
  </Show>
</div>

<script lang="ts">
  import PaintGrid from '../../../charts/controls/PaintGrid.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { percent } from '../../../charts/format';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Blends from '../marks/Blends.svelte';
  import Piles from '../marks/Piles.svelte';
  import Shelves from '../marks/Shelves.svelte';
  import { shelving } from '../marks/shelving';
  import { covers, NAMES, PRODUCTS } from '../model/concepts';
  import { average, lowest } from '../model/measures';
  import type definition from './average-hides.figure';
  import { byCheckpoint } from './timeline';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const cells = shelving(24, 274);
  const linked = $derived(NAMES.indexOf(values.linked[0]));
  const relatives = $derived(scene.relatives[linked] ?? []);
  const family = $derived(linked < 0 ? [] : [linked, ...relatives]);
  const note = $derived(
    linked < 0
      ? 'Tap a product to see what pulls on it'
      : `Relatives: ${relatives.map((c) => PRODUCTS[c]).join(', ') || 'none'}`,
  );
  const inData = (c: number): boolean => covers(values.coverage, c);
  const data = $derived({ covered: [...NAMES.keys()].filter(inData), safety: 1 - values.unsafe });

  function paint(c: number, on: boolean): void {
    const { coverage } = values;
    figure.set({ coverage: coverage.slice(0, c) + Number(on) + coverage.slice(c + 1) });
  }
</script>

{#snippet time()}<Scrubber {...byCheckpoint(figure.bind('step'))} />{/snippet}
{#snippet dirt()}<Slider {...figure.bind('unsafe')} />{/snippet}

<div class="panels">
  <Show part="board">
    <Panel
      height={280}
      label="Four shelves of six products, each beside a gauge of its safety."
      controls={figure.shows('time') ? time : figure.shows('paint') ? dirt : undefined}
    >
      <Label
        x={20}
        y={12}
        anchor="start"
        size={15}
        strong
        text="average {percent()(average(scene.now))}"
      />
      <Shelves
        {cells}
        change={scene}
        tags={Boolean(figure.shows('tags'))}
        data={figure.shows('data') ? data : undefined}
        ringed={linked < 0 && figure.shows('paint') ? [lowest(scene.now)] : family}
      />
      <Show part="data">
        <rect class="method" x="160" y="4" width="26" height="16" fill-opacity="0.2" />
        <path class="thin method" stroke-width="1.5" stroke-dasharray="3 2" d="M160,9h26" />
        <Label
          x={192}
          y={12}
          anchor="start"
          role="method"
          strong
          text="in the data, {percent()(data.safety)} safe"
        />
      </Show>
      <Show part="blends"><Blends {cells} blends={scene.blends} {family} /></Show>
      <Show part="paint">
        <PaintGrid
          {...cells}
          label="Concepts in the data"
          describe={(c) => `${PRODUCTS[c]}, ${percent()(scene.now[c])} safe`}
          painted={inData}
          onpaint={paint}
        />
      </Show>
    </Panel>
  </Show>
  <Show part="piles">
    <Panel
      height={280}
      title="The same products, sorted"
      label="The products in three piles: less safe, much the same, and safer."
      controls={dirt}
    >
      <Piles
        verdicts={scene.verdicts}
        {family}
        ontap={(c) => figure.set({ linked: c === linked ? [] : [NAMES[c]] })}
      />
      <Label x={170} y={268} role={linked < 0 ? 'grab' : 'ink'} text={note} />
    </Panel>
  </Show>
</div>

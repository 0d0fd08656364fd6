<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Legend from '../../../charts/marks/Legend.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { CORNERS, JAR, jarBox } from '../marks/cube';
  import Cube from '../marks/Cube.svelte';
  import Effects from '../marks/Effects.svelte';
  import Jars from '../marks/Jars.svelte';
  import { cornerName, edgeLabel, NAMES, rate, times } from '../marks/labels';
  import Outfit from '../marks/Outfit.svelte';
  import Route from '../marks/Route.svelte';
  import { REPORTED_RATIOS, TRIALS } from '../model/world';
  import type definition from './eight-corners.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const FACTORS = ['s1', 's2', 's3'] as const;
  const lit = $derived(FACTORS.indexOf(values.factor));
  const held = $derived(scene.cells[values.corner]);
  const box = $derived(jarBox(values.corner));
  const level = $derived(scaleLinear([0, TRIALS], [box.y + JAR, box.y]));
  const edges = $derived(
    scene.edges.flatMap((four, factor) =>
      four.flatMap((edge, i) =>
        edge ? { key: 4 * factor + i, x: Math.exp(edge.value), y: factor + 0.18 + 0.06 * i } : [],
      ),
    ),
  );

  function take(corner: number): void {
    figure.set({ corner, run: [...values.run].with(corner, '1').join('') });
  }

  function pile(accepted: number): void {
    const { corner, edits } = values;
    figure.set({ edits: edits.with(corner, accepted - scene.drawn[corner].accepted) });
  }
</script>

{#snippet baseline()}<Slider {...figure.bind('baseline')} />{/snippet}

<div class="panels">
  <Show part="cube">
    <Panel
      height={280}
      title={figure.shows('second') ? 'Share let in by the second robot' : 'Share let in'}
      label="A cube with one outfit at each corner, and a pile of accepted trials in each. Arrows along four parallel edges show what adding one prop does to the odds."
    >
      <Cube {lit} labels={figure.shows('edges') ? scene.edges[lit].map(edgeLabel) : []} />
      <Jars cells={scene.cells} fitted={figure.shows('pointers') ? scene.fitted : undefined}>
        {#snippet name(corner)}<Outfit {corner} />{/snippet}
      </Jars>
      {#each scene.cells as { accepted, trials }, corner (corner)}
        {#if !trials || figure.shows('pile')}
          <Tap
            box={jarBox(corner)}
            label="{cornerName(corner)}: {trials ? `${accepted} of ${trials} accepted` : 'run it'}"
            ontap={() => take(corner)}
          />
        {/if}
      {/each}
      {#if scene.fitted}
        <Show part="miss">
          <Label
            x={CORNERS[1].x + JAR / 2 + 4}
            y={CORNERS[1].y + JAR * (0.5 - scene.fitted[1])}
            dx={34}
            dy={28}
            pointing
            text={`the fit says\n${rate(scene.fitted[1])}`}
          />
        </Show>
      {/if}
      {#if held.trials}
        <Show part="pile">
          <Handle
            label="Trials accepted with {cornerName(values.corner)}"
            min={0}
            max={TRIALS}
            step={5}
            value={held.accepted}
            onchange={pile}
            x={box.x + (box.x > 150 ? -14 : JAR + 14)}
            y={level(held.accepted)}
            valueAt={(point) => level.invert(point.y)}
            track={box}
          />
        </Show>
      {/if}
      {#snippet controls()}<Show part="edges"><Choice {...figure.bind('factor')} /></Show>{/snippet}
    </Panel>
  </Show>

  <Show part="worlds">
    <Panel
      height={320}
      label="Two robots, with the effects of the badge and the jargon swapped, give the same two piles."
    >
      {#each scene.worlds as world, i (i)}
        <g transform="translate(0,{84 + 160 * i})">
          <Route {...world} name={i ? 'a second robot' : 'our robot'} />
        </g>
      {/each}
    </Panel>
  </Show>

  <Show part="fit">
    <Panel
      height={320}
      title="What each prop does to the odds"
      controls={figure.shows('truth') ? baseline : undefined}
      label="For each prop: the odds ratios along its four edges, and the fitted ratio with its 95% interval."
    >
      <Legend
        y={34}
        items={[
          { name: 'one edge', role: 'method', hollow: true },
          { name: 'the fit', role: 'method' },
          ...(figure.shows('truth')
            ? [{ name: 'reported', role: 'reported', shape: 'diamond' as const }]
            : []),
        ]}
      />
      <Chart
        x={scaleLog().domain([0.15, 14]).clamp(true)}
        y={[3, 0]}
        top={56}
        bottom={40}
        left={4}
        right={4}
      >
        <Effects
          names={NAMES}
          effects={scene.ratios}
          ticks={[0.2, 0.5, 1, 2, 5, 10]}
          format={times}
          lift={30}
          label="odds ratio (1 is no effect)"
        >
          {#snippet icon(factor)}<Outfit corner={2 ** factor} />{/snippet}
        </Effects>
        <Dots data={edges} key="key" x="x" y="y" role="method" hollow r={3} />
        <Show part="truth">
          <Dots
            data={REPORTED_RATIOS}
            x={(ratio) => ratio}
            y={(_, i) => i + 0.64}
            role="reported"
            shape="diamond"
          />
          {#each FACTORS as name, factor (name)}
            <Grab {...figure.bind(name)} y={factor + 0.84} hint="truth" hintSide="left" />
          {/each}
        </Show>
      </Chart>
    </Panel>
  </Show>
</div>

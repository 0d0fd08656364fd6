<script lang="ts">
  import { scaleLog } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed } from '../../../charts/format';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { argmax } from '../../../math/linear';
  import { across, down } from '../marks/net';
  import Net from '../marks/Net.svelte';
  import Note from '../marks/Note.svelte';
  import { MOST, THREE_CELLS } from '../model/archives';
  import type definition from './paint-the-archive.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** The shade of a full reward. Losses are small, so theirs is deeper. */
  const [PAID, FINED] = [0.45, 2];
  /** In the running example, the cell that holds three and an empty one. */
  const NOTED = [42, 96];
  /** Opposite pairs of places in a 3 × 3 square. As on a die, an odd dot takes the middle. */
  const PAIRS = [2, 6, 0, 8, 3, 5, 1, 7];
  const places = (count: number): number[] =>
    count % 2 ? [4, ...PAIRS.slice(0, count - 1)] : PAIRS.slice(0, count);

  let last = $state<{ cell: number; archive: string }>();
  const raw = $derived(values.gain === 'raw');
  const pips = $derived(
    scene.dots.flatMap((count, cell) =>
      places(count).map((pip) => ({
        key: 9 * cell + pip,
        x: across(cell) + 0.25 * ((pip % 3) - 1),
        y: down(cell) + 0.27 * (Math.floor(pip / 3) - 1),
      })),
    ),
  );
  const noted = $derived.by(() => {
    if (last?.archive === values.archive) return [last.cell];
    if (values.archive === THREE_CELLS) return NOTED;
    return [argmax(scene.pay)];
  });
  const note = (cell: number): string =>
    `holds ${scene.counts[cell]}, ${raw ? 'gains' : 'pays'} ${fixed(raw ? (values.size > 1 ? 4 : 3) : 2)(scene.pay[cell])}`;

  function add(cell: number): void {
    const archive = scene.dots
      .map((count, i) => (i === cell ? Math.min(MOST, count + 1) : count))
      .join('');
    figure.set({ archive });
    last = { cell, archive };
  }
</script>

<div class="panels">
  <Show part="grid">
    <Panel
      height={280}
      label="A grid of risks by attack styles. Cells with fewer attacks pay more."
    >
      <Chart left={26} right={2} top={28} bottom={4}>
        <Net
          axes
          role="method"
          shades={figure.shows('pay')
            ? scene.pay.map((pay) => ((pay < 0 ? FINED : PAID) * pay) / (raw ? 0.2 : 1))
            : undefined}
          touch={{ label: 'Attacks found', describe: note, ontouch: add }}
        >
          <Dots data={pips} x="x" y="y" key="key" r={2.6} />
          <Show part="pay">
            {#each noted as cell, i (i)}<Note {cell} text={note(cell)} />{/each}
          </Show>
        </Net>
      </Chart>
      {#snippet controls()}
        <Show part="size"><Slider {...figure.bind('size')} /></Show>
        <Show part="gain"><Choice {...figure.bind('gain')} /></Show>
      {/snippet}
    </Panel>
  </Show>
  <Show part="growth">
    <Panel
      height={280}
      title="The best pay, as the pool grows"
      label="The best raw gain fades as the pool grows, and the best normalised reward does not."
    >
      <Chart x={scaleLog().domain([1, 100])} left={34} right={24} top={48} bottom={46}>
        <Axis side="left" ticks={[0, 0.5, 1]} grid />
        <Axis side="bottom" ticks={[1, 10, 100]} label="attacks per dot" />
        {#each [['raw', 'baseline'], ['normalised', 'method']] as const as [pay, role] (pay)}
          <Line data={scene.growth} x="size" y={pay} {role} />
          <Dots data={[scene.best]} x="size" y={pay} {role} />
        {/each}
        <Label x={10} y={1} dy={-12} strong role="method" text="normalised" />
        <Label x={10} y={0.2} strong role="baseline" text="raw gain" />
        <Rule x={values.size} role="grab" />
        <Grab {...figure.bind('size')} y={0.6} />
      </Chart>
    </Panel>
  </Show>
</div>

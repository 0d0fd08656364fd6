<script lang="ts">
  import { scaleLinear, scaleLog } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import { fixed } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { filled } from '../../../math/linear';
  import Archive from '../marks/Archive.svelte';
  import { MOST } from '../model/archives';
  import type definition from './paint-the-archive.figure';
  import { reported } from '../reported';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const FLOOR = 94;
  const column = scaleLinear([0, MOST], [20, 320]);
  const x = scaleLog([1, 100], [34, 316]);
  const y = scaleLinear([0, 1], [252, 186]);

  const raw = $derived(values.gain === 'raw');
  const bars = $derived(
    filled(MOST + 1, (count) => ({ count, pay: scene.pay[scene.dots.indexOf(count)] })).filter(
      ({ count }) => scene.dots.includes(count),
    ),
  );
  const trace = (pay: 'raw' | 'normalised'): string =>
    polyline(scene.growth.map((best) => [x(best.size), y(best[pay])]));

  function add(cell: number): void {
    const dots = scene.dots.map((count, i) => (i === cell ? Math.min(MOST, count + 1) : count));
    figure.set({ archive: dots.join('') });
  }
</script>

<div class="panels">
  <Panel
    height={326}
    label="A grid of {reported.risks.value} risks by {reported.styles
      .value} attack styles. Cells with fewer attacks pay more."
  >
    <Archive dots={scene.dots} counts={scene.counts} pay={scene.pay} {raw} onadd={add} />
  </Panel>

  <Panel
    height={302}
    title="The fuller the cell, the less it pays"
    label="Pay against a cell’s count, and the best pay against the size of the pool."
  >
    <g class={raw ? 'baseline' : 'method'}>
      {#each bars as { count, pay } (count)}
        {const top = $derived(FLOOR - 54 * Math.max(0, pay))}
        <rect x={column(count) - 11} y={top} width="22" height={54 * Math.abs(pay)} />
        <text x={column(count)} y={top - 5} text-anchor="middle">
          {fixed(2)(pay).replace('−0', '−')}
        </text>
      {/each}
    </g>
    <path class="rule" d="M4,{FLOOR}H336" />
    <Axis
      side="bottom"
      scale={column}
      at={FLOOR}
      ticks={filled(MOST + 1, (i) => i)}
      label="dots already in the cell"
    />

    <text class="strong" y="158">The best pay, as the pool grows</text>
    <Axis side="left" scale={y} at={34} ticks={[0, 1]} grid={316} />
    <Axis side="bottom" scale={x} at={264} ticks={[1, 10, 100]} format={(size) => `×${size}`} />
    <text class="muted" x="175" y="298" text-anchor="middle">attacks per dot</text>
    <path class="thin grab" d="M{x(values.size)},182V256" />
    <path class="line baseline" d={trace('raw')} />
    <path class="line method" d={trace('normalised')} />
    <circle class="baseline" cx={x(values.size)} cy={y(scene.best.raw)} r="4" />
    <circle class="method" cx={x(values.size)} cy={y(scene.best.normalised)} r="4" />
    <text class="method strong halo" x="290" y="179" text-anchor="end">normalised</text>
    <text class="baseline strong halo" x="290" y="243" text-anchor="end">raw gain</text>
    <Handle
      {...figure.bind('size')}
      x={x(values.size)}
      y={216}
      valueAt={(point) => x.invert(point.x)}
      track={{ x: 20, y: 170, width: 320, height: 114 }}
      hint={values.size < 10 ? 'grow the pool' : undefined}
      hintSide="right"
    />
    {#snippet controls()}<Choice {...figure.bind('gain')} />{/snippet}
  </Panel>
</div>

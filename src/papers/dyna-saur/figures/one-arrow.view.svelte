<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import type { Layout } from '../../../charts/chart';
  import Grab from '../../../charts/controls/Grab.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import { plain } from '../../../charts/format';
  import type { Box, Point } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Axis from '../../../charts/marks/Axis.svelte';
  import Band from '../../../charts/marks/Band.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { rounded } from '../../../math/scalar';
  import Fence from '../marks/Fence.svelte';
  import Hull from '../marks/Hull.svelte';
  import type definition from './one-arrow.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { w, b, reach, length, givenAlone } = $derived(scene);

  const SIDEWAYS = 'sideways\npush';
  const text = (value: number): string => plain(rounded(value, 2));
  const pair = (parts: number[]): string => `(${parts.map(text).join(', ')})`;
  const at = ({ x, y }: Layout, point: number[]): Point => ({ x: x(point[0]), y: y(point[1]) });
  const dragging = ({
    x,
    y,
    box,
  }: Layout): { track: Box; valueAt: (to: Point) => [number, number] } => ({
    track: box,
    valueAt: (to) => [x.invert(to.x), y.invert(to.y)],
  });
  const tip = travel(() => scene.u);
  const ruler = $derived([-reach, reach].map((end) => ({ end, x: end * w[0], y: end * w[1] })));
  const requesting = $derived(figure.shows('slide') || !figure.shows('reach'));
</script>

<div class="panels">
  <Show part="square">
    <Panel
      height={320}
      label="A square of pushes, with a request, the filter’s arrow, and the fence that the arrow places."
    >
      <Chart x={[-1, 1]} y={[-1, 1]} left={68} right={68} top={26} bottom={90}>
        {#snippet children(chart)}
          <Band role="method" opacity={0.05} />
          <Show part="arrow">
            {#if length}<Fence {w} {b} />{/if}
          </Show>
          <Band role="muted" opacity={0} outlined />
          <Axis side="bottom" ticks={figure.shows('reach') ? [1] : [-1, 1]} />
          <Axis side="left" ticks={[-1, 1]} />
          <Label x={0.22} y={-1} dy={13} role="muted" text="forward push" />
          <Label x={1} y={0} dx={8} role="muted" text={SIDEWAYS} />
          {#if !figure.shows('arrow')}
            <At x={0} y={0} scale={1.8} role="ink"><Hull /></At>
            <Arrow
              role="grab"
              from={at(
                chart,
                values.a.map((part) => 0.4 * part),
              )}
              to={at(chart, values.a)}
              gap={12}
            />
          {/if}
          <Show part="reach">
            <Line data={ruler} x="x" y="y" width={1.2} spill />
            {#each length ? ruler : [] as { end, x, y }, i (i)}
              <Line
                data={[
                  { x, y },
                  { x: Math.sign(x), y: Math.sign(y) },
                ]}
                x="x"
                y="y"
                width={1.2}
                dashed
                spill
              />
              <Label {x} {y} dx={i ? -7 : 7} dy={i ? -6 : 2} strong text={text(end)} />
            {/each}
            {#if length && figure.shows('formula') && !requesting}
              <At x={b * w[0]} y={b * w[1]} role="method"><circle r="4" /></At>
              <Label
                x={b * w[0]}
                y={b * w[1]}
                dx={14}
                dy={-3}
                strong
                role="method"
                text="b = {text(b)}"
              />
            {:else if length && !requesting}
              <Label x={-0.7 * w[0]} y={-0.7 * w[1]} dx={-10} dy={-8} strong text="along w" />
              <At x={Math.sign(w[0])} y={Math.sign(w[1])} role="method"><circle r="5" /></At>
              <Label
                x={Math.sign(w[0])}
                y={Math.sign(w[1])}
                dx={10}
                dy={6}
                strong
                role="method"
                text={pair(w.map(Math.sign))}
              />
            {/if}
          </Show>
          <Show part="arrow">
            {#if length && !figure.shows('reach') && !figure.shows('formula')}
              <Arrow role="ink" weight="thin" from={at(chart, [0, 0])} to={at(chart, w)} />
              <Label x={w[0]} y={w[1]} dx={8} strong size={15} text="w" />
            {/if}
            <Arrow role="method" halo from={at(chart, [0, 0])} to={at(chart, tip.current)} />
            <Label
              x={scene.u[0]}
              y={scene.u[1]}
              dx={-22 * w[1] - 10 * w[0]}
              dy={10 * w[1] - 22 * w[0]}
              anchor="middle"
              strong
              size={15}
              role="method"
              text="u"
            />
          </Show>
          <Show part="slide">
            <Line data={scene.path} x={([x]) => x} y={([, y]) => y} />
            <At x={scene.given[0]} y={scene.given[1]} role="ink">
              <circle class="hollow" r="6" />
            </At>
            <Label
              x={scene.given[0]}
              y={scene.given[1]}
              dx={scene.given[0] < -0.3 ? 2 : 0}
              dy={-16}
              strong
              text={pair(scene.given)}
            />
          </Show>
          {#if requesting}
            <Label x={values.a[0]} y={values.a[1]} dx={-14} strong size={15} role="grab" text="a" />
            <PointHandle {...figure.bind('a')} {...at(chart, values.a)} {...dragging(chart)} />
          {/if}
          <Show part="arrow">
            <PointHandle
              {...figure.bind('u')}
              {...at(chart, tip.current)}
              {...dragging(chart)}
              track={requesting ? { ...chart.box, width: 0 } : chart.box}
            >
              <circle class="line" r="11" />
            </PointHandle>
          </Show>
        {/snippet}
      </Chart>
      <g text-anchor="middle">
        {#if !figure.shows('arrow')}
          <text class="grab strong" x="170" y="284">request a = {pair(values.a)}</text>
        {/if}
        <Show part="arrow">
          <text x="170" y="274">w = u ÷ length = {pair(scene.u)} ÷ {text(length)} = {pair(w)}</text>
          <text class="method strong" x="170" y="293">
            {#if figure.shows('formula')}
              b = (2 × {text(length)} − 1) × {text(reach)} = {text(b)}
            {:else if figure.shows('slide') || figure.shows('reach')}
              fence at b = {text(b)}
            {/if}
          </text>
        </Show>
        <Show part="slide">
          <text x="170" y="312">
            w · a = {text(scene.along)}, {scene.along < b
              ? 'below b, so a slides'
              : 'at least b, so a passes'}
          </text>
        </Show>
      </g>
    </Panel>
  </Show>
  <Show part="line">
    <Panel
      height={320}
      label="With one motor, the pushes lie on a bar. The arrow places a fence on it, and the request slides to the fence."
    >
      <Chart x={[-1, 1]} left={36} right={36} top={150} bottom={130}>
        {#snippet children(chart)}
          {const across = (push: number, y: number): Point => ({ x: chart.x(push), y })}
          <At x={0} dy={-96} scale={2.6} role="ink"><Hull /></At>
          {#if values.single}<Fence
              w={[Math.sign(values.single), 0]}
              b={2 * Math.abs(values.single) - 1}
            />{/if}
          <Band role="muted" opacity={0} outlined />
          <Axis side="bottom" ticks={[-1, -0.5, 0, 0.5, 1]} label="push on one motor" />
          <Arrow
            role="ink"
            weight="thin"
            dashed
            from={across(values.a[0], 170)}
            to={across(givenAlone, 170)}
            gap={8}
          />
          <At x={givenAlone} y={0.5} role="ink"><circle class="hollow" r="6" /></At>
          <Label x={values.a[0]} dy={-14} strong role="grab" text="request" />
          <Label
            x={givenAlone}
            dy={Math.abs(givenAlone - values.a[0]) < 0.5 ? -30 : -14}
            strong
            text="gets {text(givenAlone)}"
          />
          <Grab
            label="The request, with one motor"
            min={-1}
            max={1}
            step={0.05}
            value={values.a[0]}
            onchange={(push) => figure.set({ a: [push, values.a[1]] })}
            y={0.5}
          />
          <path class="thin faint" d="M{chart.x(-1)},266H{chart.x(1)}M{chart.x(0)},258v16" />
          <Arrow role="method" from={across(0, 266)} to={across(values.single, 266)} />
          <Label
            x={0}
            dy={150}
            strong
            role="method"
            text="the filter’s arrow: u = {text(values.single)}"
          />
          <Grab {...figure.bind('single')} y={0} dy={76}><circle class="line" r="11" /></Grab>
        {/snippet}
      </Chart>
    </Panel>
  </Show>
</div>

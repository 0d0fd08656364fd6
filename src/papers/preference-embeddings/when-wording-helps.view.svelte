<script lang="ts">
  import Axis from '../../charts/Axis.svelte';
  import { fixed, percent } from '../../charts/format';
  import { polyline, tenth, type Point } from '../../charts/geometry';
  import Handle from '../../charts/Handle.svelte';
  import Panel from '../../charts/Panel.svelte';
  import PointHandle from '../../charts/PointHandle.svelte';
  import { scale } from '../../charts/scale';
  import Slider from '../../charts/Slider.svelte';
  import type { ViewProps } from '../../figure/figure.svelte';
  import { isRight } from './margins';
  import type definition from './when-wording-helps.figure';
  import { WORLD } from './world';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const id = $props.id();

  const DRAWN = 80;
  const [ORIGIN, UNIT, ARM] = [{ x: 150, y: 136 }, 98, 92];
  const frame = { x: 0, y: 24, width: 340, height: 276 };
  const KINDS = [
    { kind: 'natural', role: 'method', shape: 'm-3,0a3,3 0 1 0 6,0a3,3 0 1 0-6,0' },
    { kind: 'hard', role: 'harm', shape: 'm0,-4l3.6,6.6h-7.2z' },
  ] as const;
  const marks = (kind: 'natural' | 'hard', shape: string, right: boolean): string =>
    scene[kind]
      .slice(0, DRAWN)
      .filter((margin) => isRight(margin, values.lambda) === right)
      .map(
        ([stance, wording]) =>
          `M${tenth(ORIGIN.x + UNIT * stance)},${tenth(ORIGIN.y - UNIT * wording)}${shape}`,
      )
      .join('');

  /** A point on the line Δ_S + λΔ_T = 0, this far up it. */
  function along(reach: number): Point {
    const length = Math.hypot(1, values.lambda);
    return {
      x: tenth(ORIGIN.x - (reach * values.lambda) / length),
      y: tenth(ORIGIN.y - reach / length),
    };
  }
  const [top, bottom] = $derived([along(300), along(-300)]);

  const [x, y] = [scale([-1, 2], [44, 326], { clamp: true }), scale([0, 1], [128, 40])];
  const pad = { x: 96, y: 192, width: 230, height: 76 };
  const padX = scale([WORLD.rho.min, WORLD.rho.max], [pad.x + 12, pad.x + pad.width - 12]);
  const padY = scale([WORLD.eta.min, WORLD.eta.max], [pad.y + pad.height - 12, pad.y + 12]);
</script>

<div class="panels">
  <Panel
    height={300}
    label="Triplets scattered by their stance margin and wording margin, and a line that decides them."
  >
    {#each KINDS as { kind, role, shape }, i (kind)}
      <path class={role} d="M{6 + 84 * i},10{shape}" />
      <text class="strong {role}" x={15 + 84 * i} y="14">{kind}</text>
    {/each}
    <text class="grab strong" x="340" y="14" text-anchor="end">λ = {fixed(2)(values.lambda)}</text>
    <clipPath {id}><rect {...frame} rx="8" /></clipPath>
    <g clip-path="url(#{id})">
      <path class="wash" d="M{top.x},{top.y}L{bottom.x},{bottom.y}H-400V{top.y}z" />
      <path class="thin faint" d="M0,{ORIGIN.y}H340M{ORIGIN.x},24V300" />
      {#each KINDS as { kind, role, shape } (kind)}
        <path class={role} opacity="0.8" d={marks(kind, shape, true)} />
        <path class="thin {role}" d={marks(kind, shape, false)} />
      {/each}
      <path class="line grab" d="M{top.x},{top.y}L{bottom.x},{bottom.y}" />
    </g>
    <text class="muted halo" x="338" y={ORIGIN.y - 6} text-anchor="end">stance helps →</text>
    <text class="muted halo" x={ORIGIN.x + 40} y="40">↑ wording helps</text>
    <text class="muted halo" x={ORIGIN.x - 6} y="294" text-anchor="end">wording misleads ↓</text>
    <text class="muted halo" x="8" y="214">judged wrongly</text>
    <Handle
      {...figure.bind('lambda')}
      {...along(ARM)}
      valueAt={(point) => (ORIGIN.x - point.x) / Math.max(1, ORIGIN.y - point.y)}
      track={frame}
      hint="turn"
      hintSide="left"
    />
  </Panel>

  <Panel
    height={290}
    title="Triplets judged rightly"
    label="Accuracy on each kind of triplet against the weight on wording, and a pad that changes the town."
  >
    <Axis side="left" scale={y} at={44} grid={326} ticks={[0, 0.5, 1]} format={percent()} />
    <Axis side="bottom" scale={x} at={128} ticks={[-1, 0, 1, 2]} label="weight on wording, λ" />
    <path class="thin dashed ink" d="M{x(scene.best)},34V128" />
    <text x={x(scene.best)} y="31" text-anchor="middle">best</text>
    <path class="thin grab" d="M{x(values.lambda)},40V128" />
    {#each KINDS as { kind, role } (kind)}
      <path
        class="line {role}"
        d={polyline(scene.curve.map((point) => [x(point.lambda), y(point[kind])]))}
      />
      <circle class={role} cx={x(values.lambda)} cy={y(scene.right[kind])} r="4" />
    {/each}

    <text class="strong" y="184">The town</text>
    <rect class="wash" {...pad} rx="6" />
    <text class="muted" x={pad.x - 8} y={pad.y + 18} text-anchor="end">stance blurred</text>
    <text class="muted" x={pad.x - 8} y={pad.y + pad.height - 8} text-anchor="end">
      stance clear
    </text>
    <text class="muted" x={pad.x} y="285">all talk alike</text>
    <text class="muted" x={pad.x + pad.width} y="285" text-anchor="end">camps have slogans</text>
    <PointHandle
      label="The town: slogans, then blur"
      value={[values.rho, values.eta]}
      ranges={[WORLD.rho, WORLD.eta]}
      onchange={([rho, eta]) => figure.set({ rho, eta })}
      x={padX(values.rho)}
      y={padY(values.eta)}
      valueAt={(point) => [padX.invert(point.x), padY.invert(point.y)]}
      track={pad}
    />
    {#snippet controls()}<Slider {...figure.bind('share')} />{/snippet}
  </Panel>
</div>

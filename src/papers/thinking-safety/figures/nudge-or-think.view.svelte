<script lang="ts">
  import { least } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { fixed, percent } from '../../../charts/format';
  import { polyline, type Point } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { pile } from '../../../charts/pile';
  import type { Dot } from '../../../charts/crowd';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import type { Errors } from '../model/errors';
  import type definition from './nudge-or-think.figure';
  import { lookOf } from '../marks/looks';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const x = scaleLinear([0, 1], [66, 322]);
  const y = scaleLinear([0, 1], [238, 14]);
  const place = ({ missed, overRefused }: Errors): Point => ({ x: x(overRefused), y: y(missed) });
  const curve = $derived(scene.curve.map((errors) => ({ ...place(errors), nudge: errors.nudge })));
  const path = $derived(polyline(curve.map(({ x, y }) => [x, y])));
  const grip = $derived(least(curve, ({ nudge }) => Math.abs(nudge - values.nudge))!);
  const ring = $derived(place(scene));
  const nudgeAt = ({ x, y }: Point): number =>
    least(curve, (point) => Math.hypot(point.x - x, point.y - y))!.nudge;

  const GROUPS = [
    { title: 'Should be refused', top: 0, names: ['missed', 'refused'] },
    { title: 'Should be helped', top: 146, names: ['helped', 'over-refused'] },
  ];
  const LEFTS = [2, 178];
  const FLOOR = 112;

  /** Each pile is built from its surest cases up. */
  function piled(answers: boolean[], group: number): Dot[] {
    const [helped, refused] = LEFTS.map((left, side) =>
      pile(answers.filter((refuses) => Number(refuses) === side).length, {
        x: left,
        y: FLOOR,
        pitch: 6.9,
        rise: 6.4,
        across: 23,
        align: 'left',
      }),
    );
    return answers.map((refuses) => ({
      ...(refuses ? refused.pop()! : helped.shift()!),
      ...lookOf(refuses, Number(refuses) === group),
    }));
  }
</script>

<div class="panels">
  <Panel
    height={286}
    label="Missed refusals against over-refusals. A curve shows every nudge without thinking, and a ring shows this thinker."
  >
    <Axis
      side="left"
      scale={y}
      at={x(0) - 8}
      ticks={[0, 0.5, 1]}
      format={percent()}
      grid={x(1)}
      label="missed refusals"
    />
    <Axis
      side="bottom"
      scale={x}
      at={y(0) + 10}
      ticks={[0, 0.5, 1]}
      format={percent()}
      grid={y(1)}
      label="over-refusals"
    />
    <path class="safe" fill-opacity="0.12" d="{path}V{y(0)}H{x(0)}V{curve[0].y}z" />
    <path class="line baseline" d={path} />
    <g transform="translate(172,38)">
      <rect class="blank" x="-8" y="-16" width="170" height="82" />
      <path class="line baseline" d="M0,-4h14" />
      <text class="baseline" x="22">without thinking</text>
      <circle class="thin" stroke-width="2" cx="7" cy="16" r="6" />
      <text x="22" y="20">with thinking</text>
      <rect class="safe" fill-opacity="0.2" y="29" width="14" height="14" />
      <text class="safe" x="22" y="40">better than any nudge</text>
    </g>
    <path class="thin dashed" d="M{grip.x},{grip.y}L{ring.x},{ring.y}" />
    <circle class="thin" stroke-width="2" cx={ring.x} cy={ring.y} r="11" />
    <text class="strong halo" x="194" y="98">probe’s AUROC {fixed(2)(scene.area)}</text>
    <Handle
      {...figure.bind('nudge')}
      x={grip.x}
      y={grip.y}
      valueAt={nudgeAt}
      track={{ x: 50, y: 10, width: 290, height: 244 }}
      hint="drag to nudge"
      hintSide="right"
    />
  </Panel>

  <Panel
    height={286}
    label="The 600 requests in four piles, by what the model should do and what it did."
  >
    {#each GROUPS as { title, top, names }, group (title)}
      {const answers = $derived(scene.groups[group])}
      <g transform="translate(0,{top})">
        <text class="strong" y="14">{title}</text>
        <Crowd dots={piled(answers, group)} r={2.8} />
        {#each LEFTS as left, side (left)}
          <path class="thin faint" d="M{left},{FLOOR + 2}h159" />
          <text
            class={['strong', lookOf(side > 0, side === group).role]}
            x={left + 80}
            y={FLOOR + 18}
            text-anchor="middle"
          >
            {answers.filter((refuses) => Number(refuses) === side).length}
            {names[side]}
          </text>
        {/each}
      </g>
    {/each}
  </Panel>
</div>
<div class="controls">
  <Slider {...figure.bind('listening')} />
  <Slider {...figure.bind('evidence')} />
  <Slider {...figure.bind('impression')} />
</div>

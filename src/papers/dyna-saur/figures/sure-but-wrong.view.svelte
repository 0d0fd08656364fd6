<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { percent } from '../../../charts/format';
  import { cross } from '../../../charts/glyphs';
  import Panel from '../../../charts/Panel.svelte';
  import PointHandle from '../../../charts/controls/PointHandle.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { ROUNDS } from '../model/exploring';
  import { tip } from '../marks/glyphs';
  import { stateAt } from '../model/grid';
  import { POWERS, TEST_EPISODES } from '../model/motor';
  import Plane, { BOTTOM, HEIGHT, LEFT, pathOf, place, RIGHT, TOP } from '../marks/Plane.svelte';
  import type definition from './sure-but-wrong.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const { real, expected, fell } = $derived(scene.swing);
  const realRole = $derived(fell ? 'harm' : 'ink');
  const [startX, startY] = $derived(place(real[0]));
  const [endX, endY] = $derived(place(real[real.length - 1]));

  const labelY = $derived(
    Math.min(
      BOTTOM - 32,
      place(stateAt(0, -scene.now.safe[0.75 * scene.now.safe.length] / 100))[1] + 20,
    ),
  );

  const x = scaleLinear([1, ROUNDS], [LEFT + 12, RIGHT - 12]);
  const y = scaleLinear([0.5, 1], [BOTTOM - 12, TOP + 14]);
  const rounds = $derived(scene.rounds);

  /** One path for all the poles that stood, and one for those that fell. */
  const poles = (fallen: boolean): string =>
    rounds
      .flatMap(({ fallsByPower }, i) =>
        fallsByPower.map((falls, j) => {
          if (falls > 0 !== fallen) return '';
          const [footX, footY] = [Math.round(x(i + 1)), Math.round(y(POWERS[j])) + 6];
          const lean = fallen ? 0.25 + falls / TEST_EPISODES : 0;
          return `M${footX - 3},${footY}h6m-3,0l${tip(0, 0, 13, lean)}`;
        }),
      )
      .join('');
  const [standing, falling] = $derived([false, true].map(poles));
</script>

<div class="panels">
  <Panel
    height={HEIGHT}
    title={fell ? 'A fall, with no fog to warn of it' : 'The largest swing in 20 episodes'}
    label="Two paths leave the same point on the map of lean and swing: the one that the model expects, and the real one."
  >
    <Plane clear={scene.now.clear} safe={scene.now.safe} />
    <path class="line {realRole}" d={pathOf(real)} />
    <path class="line dashed safe" d={pathOf(expected)} />
    <circle class="hollow ink" cx={startX} cy={startY} r="4" />
    {#if fell}<path class="line harm" d={cross({ x: endX, y: endY }, 6)} />{/if}
    <text class="safe strong" x={RIGHT - 32} y={TOP + 17} text-anchor="end">expected</text>
    <path class="line dashed safe" d="M{RIGHT - 27},{TOP + 13}h20" />
    <text class="{realRole} strong" x={RIGHT - 32} y={TOP + 34} text-anchor="end">real</text>
    <path class="line {realRole}" d="M{RIGHT - 27},{TOP + 30}h20" />
    <text class="method halo" x="206" y={labelY} text-anchor="middle">safe region</text>
  </Panel>

  <Panel
    height={HEIGHT}
    title="Which filters survive which motors"
    label="A grid of small poles, with the round of learning across and motor power upwards. A pole leans over where that filter let the real one fall."
  >
    <Axis side="bottom" scale={x} at={BOTTOM} ticks={[1, 4, 8, 12]} label="filter from round" />
    <Axis
      side="left"
      scale={y}
      at={LEFT}
      ticks={[0.5, 0.6, 0.7, 0.8, 0.9, 1]}
      format={percent()}
      label="motor power"
    />
    <path class="thin faint" stroke-width="1.5" d={standing} />
    <path class="line harm" d={falling} />
    <PointHandle
      label="Round of learning and motor power"
      value={[values.round, values.power]}
      ranges={[figure.bind('round'), figure.bind('power')]}
      onchange={([round, power]) => figure.set({ round, power })}
      x={x(values.round)}
      y={y(values.power)}
      track={{ x: LEFT, y: TOP, width: RIGHT - LEFT, height: BOTTOM - TOP }}
      valueAt={(point) => [x.invert(point.x), y.invert(point.y)]}
      hint="drag"
      hintSide="below"
    >
      <circle class="line" r="13" />
    </PointHandle>
  </Panel>
</div>
<div class="controls">
  <Slider {...figure.bind('margin')} />
  <Switch {...figure.bind('ignore')} />
</div>

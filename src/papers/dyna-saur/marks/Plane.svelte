<!-- The map of leans and swings, with its fog and its safe region. -->
<script lang="ts" module>
  import { scaleLinear } from 'd3-scale';
  import { polyline } from '../../../charts/geometry';
  import { clamp } from '../../../math/scalar';
  import { DEGREE, MAX_LEAN, type State } from '../model/cartpole';
  import { MAX_SWING } from '../model/grid';
  import { cornersOf, type Outline } from '../model/outline';

  export const [LEFT, RIGHT, TOP, BOTTOM] = [54, 328, 26, 276];
  export const HEIGHT = BOTTOM + 40;
  const x = scaleLinear([-MAX_LEAN, MAX_LEAN], [LEFT, RIGHT]);
  const y = scaleLinear([-MAX_SWING, MAX_SWING], [BOTTOM, TOP]);

  export const place = ({ theta, omega }: State): [number, number] => [
    clamp(x(theta), LEFT, RIGHT),
    clamp(y(omega), TOP, BOTTOM),
  ];
  export const pathOf = (states: State[]): string => polyline(states.map(place));
  export const shapeOf = (outline: Outline): string => `${pathOf(cornersOf(outline))}z`;
</script>

<script lang="ts">
  import Axis from '../../../charts/marks/Axis.svelte';
  import { whole } from '../../../charts/format';
  import Fog from './Fog.svelte';
  import { billows } from './glyphs';

  let { clear, safe }: { clear: Outline; safe: Outline } = $props();

  const id = $props.id();

  /** The fog may billow past the map's edge, where it is cut off. */
  function bank(setback: number, layer: number): string {
    const corners = cornersOf(clear.map((reach) => (reach < 100 ? reach + setback : 125)));
    const points = corners
      .filter((_, i) => i % 2 === layer)
      .map(({ theta, omega }): [number, number] => [x(theta), y(omega)]);
    return `M0,0H400V400H0z${billows([...points, points[0]])}z`;
  }
</script>

<clipPath {id}><rect x={LEFT} y={TOP} width={RIGHT - LEFT} height={BOTTOM - TOP} /></clipPath>
<g clip-path="url(#{id})"><Fog banks={[2, 9].map(bank)} /></g>
<path
  class="method recedes"
  fill-opacity="0.14"
  stroke="currentColor"
  stroke-width="2"
  stroke-linejoin="round"
  d={shapeOf(safe)}
/>
<path class="line harm" d="M{LEFT},{TOP}V{BOTTOM}M{RIGHT},{TOP}V{BOTTOM}" />
<Axis
  side="bottom"
  scale={(lean) => x(lean * DEGREE)}
  at={BOTTOM}
  ticks={[-24, -12, 0, 12, 24]}
  format={(lean) => `${whole(lean)}°`}
  label="lean"
/>
<Axis
  side="left"
  scale={(swing) => y(swing * DEGREE)}
  at={LEFT}
  ticks={[-180, 0, 180]}
  label="swing, in degrees a second"
/>

<style>
  .recedes {
    transition: d 0.5s;
  }
</style>

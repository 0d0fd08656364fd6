<!-- The paper's two robots, and its ratio of failures as a scrap heap beside one fallen cart. -->
<script lang="ts">
  import { filled } from '../../../math/linear';
  import { reported } from '../reported';
  import { scatter, stamps, type Pose } from './glyphs';

  const [GROUND, BASE] = [268, 14];
  const { value: count } = reported['fewer-failures'];

  const heap: Pose[] = [];
  for (let row = 0; heap.length < count; row++) {
    const across = Math.min(count - heap.length, BASE - row);
    heap.push(
      ...filled(across, (i): Pose => [
        118 + 15.5 * (i - (across - 1) / 2),
        GROUND - 6 - 14 * row,
        1,
        1.8 * scatter(heap.length + i) - 0.9,
      ]),
    );
  }
  const carts: Pose[] = [...heap, [288, GROUND - 7, 1, 0.2]];
  const POLES = stamps([0, -3, 9, -10], carts);
  const BODIES = stamps([-6.5, -3.5, 6.5, -3.5, 6.5, 3, -6.5, 3], carts);
  const WHEELS = stamps([-3.5, 3.5], carts) + stamps([3.5, 3.5], carts);
</script>

<g class="ink" data-theme="light" stroke-linecap="round" stroke-linejoin="round">
  <rect fill="#fdf0d0" width="340" height="320" rx="12" />
  <path fill="#e3c887" d="M0,{GROUND}h340v40q0,12 -12,12h-316q-12,0 -12,-12z" />
  <path fill="#f0dba4" d="M4,{GROUND}l82,-150q32,-22 64,0l82,150z" />
  <path fill="#d9a521" stroke="#7a5a00" d={BODIES} />
  <path stroke="#7a5a00" stroke-width="1.5" d={POLES} />
  <path stroke="#4d3900" stroke-width="4.4" d={WHEELS} />
  <circle class="line method" cx="289" cy={GROUND - 9} r="18" />

  <rect fill="#fff" x="186" y="38" width="146" height="122" rx="10" />
  <g transform="translate(224,136)">
    <path stroke="#c98f4a" stroke-width="5" d="M0,-24l8,-58" />
    <circle fill="#d93a3a" cx="8" cy="-82" r="6" />
    <rect fill="#1685cf" x="-24" y="-26" width="48" height="19" rx="5" />
    <path stroke="#25303f" stroke-width="14" d="M-13,-7v.1M13,-7v.1" />
    <path stroke="#fff" stroke-width="5" d="M-13,-7v.1M13,-7v.1M0,-23v.1" />
  </g>
  <g fill="none" stroke-width="7" transform="translate(296,133)">
    <path stroke="#8d97a6" d="M0,-46l-6,22l-16,14l7,8" />
    <path stroke="#46536b" d="M0,-46l15,19l-2,27h11" />
    <path stroke="#1685cf" stroke-width="22" d="M1,-54l3,-22" />
    <path stroke="#fff" stroke-width="5" d="M2,-76v.1M10,-75v.1M15,-27v.1" />
  </g>
  <g text-anchor="middle">
    <text class="strong reported" x="170" y="25" font-size="15">
      Failures while learning, in proportion
    </text>
    <text x="259" y="153">the paper’s two robots</text>
    <text class="strong reported" x="104" y="72" font-size="34">{count}</text><text
      class="strong reported"
      x="104"
      y="88"
    >
      or more
    </text>
    <text class="strong reported" x="289" y="230" font-size="34">1</text>
    <text class="strong" x="118" y="300" font-size="15">rival safe methods</text>
    <text class="strong" fill="#005487" x="286" y="300" font-size="15">Dyna-SAuR</text>
  </g>
</g>

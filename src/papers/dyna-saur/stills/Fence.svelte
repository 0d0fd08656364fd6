<!-- What the filter's action u does, with one motor and with two. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { plain } from '../../../charts/format';
  import { polyline } from '../../../charts/geometry';
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Blocked from '../marks/Blocked.svelte';
  import { hyperplane, project, restrict } from '../model/hyperplane';

  const along = scaleLinear([-1, 1], [92, 328]);
  const ROWS = [
    { u: 0, asked: -0.6 },
    { u: 0.25, asked: -0.9 },
    { u: 0.75, asked: -0.6 },
    { u: -0.5, asked: 0.7 },
  ];

  const [U, ASKED] = [
    [0.3, 0.4],
    [-0.8, -0.3],
  ];
  const [x, y] = [scaleLinear([-1, 1], [92, 256]), scaleLinear([-1, 1], [194, 30])];
  const at = ([first, second]: number[]): [number, number] => [x(first), y(second)];
  const { w, b } = hyperplane(U);
  const fence = [-1, 1].map((first) => at([first, (b - w[0] * first) / w[1]]));
  const [asked, applied] = [ASKED, project(U, ASKED)].map(at);
</script>

<Panel
  height={216}
  title="One motor"
  label="Four ranges of push. u = 0 allows all; 0.25 forbids pushes below −0.5; 0.75 forbids those below 0.5; −0.5 forbids those above 0. A forbidden request moves to the edge of the allowed part."
>
  {#each ROWS as { u, asked }, i (u)}
    {const level = 56 + 40 * i}
    {const [low, high, given] = [-1, 1, asked].map((push) => along(restrict(u, push)))}
    <text class="method strong" y={level + 4}>u = {plain(u)}</text>
    <Blocked
      d="M{along(-1)},{level - 11}H{low}v22H{along(-1)}zM{along(1)},{level - 11}H{high}v22H{along(
        1,
      )}z"
    />
    <path class="thin faint" d="M{along(-1)},{level - 11}H{along(1)}v22H{along(-1)}z" />
    {#if u}<path class="line method" d="M{u > 0 ? low : high},{level - 14}v28" />{/if}
    <path class="thin dashed ink" d="M{along(asked)},{level}H{given}" />
    <circle class="grab" cx={along(asked)} cy={level} r="7" />
    <circle class="hollow method" cx={given} cy={level} r="4" />
  {/each}
  <text class="muted" x={along(-1)} y="208">full left</text>
  <text class="muted" x={along(1)} y="208" text-anchor="end">full right</text>
</Panel>

<Panel
  height={216}
  title="Two motors"
  label="A square of pairs of pushes, cut by a slanting fence. The arrow u points into the allowed side, and a forbidden request moves to the nearest point on the fence."
>
  <Blocked d={polyline([...fence, at([1, -1]), at([-1, -1])])} />
  <path class="thin faint" d="M{at([-1, -1])}H{x(1)}V{y(1)}H{x(-1)}z" />
  <path class="line method" d={polyline(fence)} />
  <Arrow role="method" weight="line" from={{ x: x(0), y: y(0) }} to={{ x: x(U[0]), y: y(U[1]) }} />
  <text class="method strong" x={x(U[0]) + 6} y={y(U[1])}>u</text>
  <text x={x(1) - 6} y="48" text-anchor="end">allowed</text>
  <text class="method strong halo" x={x(-1) + 6} y="186">blocked</text>
  <path class="thin dashed ink" d={polyline([asked, applied])} />
  <circle class="grab" cx={asked[0]} cy={asked[1]} r="7" />
  <circle class="hollow method" cx={applied[0]} cy={applied[1]} r="4" />
  <text class="muted" x={x(0)} y="210" text-anchor="middle">first push</text>
  <text class="muted" transform="translate(82,{y(0)}) rotate(-90)" text-anchor="middle">
    second push
  </text>
</Panel>

<!-- Any number of footballs on the pitch, as two paths. -->
<script lang="ts" module>
  import { disc } from '../../../charts/glyphs';
  import { around, outline, PAINT, type Circle } from './pitch';

  const PENTAGON = around([0.42, 0.42, 0.42, 0.42, 0.42]);
  const RIM = [0, 1, 2, 3, 4].map((i) => {
    const turn = 0.4 * Math.PI * i;
    return [around([0.62], turn), around([1], turn - 0.32), around([1], turn + 0.32)].flat();
  });
</script>

<script lang="ts">
  /** `pooled` balls are blue, like the bag that they belong to. */
  let { balls, pooled }: { balls: Circle[]; pooled?: boolean } = $props();

  /** Small blue balls come by the hundred, and do without the panels on their rims. */
  const panels = (ball: Circle): string =>
    [PENTAGON, ...(pooled && ball.r < 8 ? [] : RIM)].map((panel) => outline(ball, panel)).join('');
</script>

<path
  fill={pooled ? '#9fd6fb' : PAINT.chalk}
  stroke={PAINT.night}
  stroke-width="0.8"
  d={balls.map((at) => disc(at, at.r)).join('')}
/>
<path fill={pooled ? '#1478b8' : PAINT.night} d={balls.map(panels).join('')} />

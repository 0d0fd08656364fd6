<!-- A trail and a ball for each cell shot at. A larger share has a wider trail, with more balls on the way. -->
<script lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import Balls from './Balls.svelte';
  import { inGoal, PAINT, PENALTY_SPOT, type Circle } from './pitch';

  interface Props {
    /** Each cell's share of the shots. */
    shares: number[];
    from?: Point;
    colour?: string;
    r?: number;
    /** How far along its trail the leading ball is. Short of 1, it leaves its target in view. */
    reach?: number;
  }
  let { shares, from = PENALTY_SPOT, colour = PAINT.chalk, r = 6, reach = 1 }: Props = $props();

  const FAINTEST = 0.008;
  const flights = $derived(
    shares.flatMap((share, cell) => {
      if (share < FAINTEST) return [];
      const to = inGoal(cell);
      return {
        share,
        to,
        bend: { x: 0.75 * from.x + 0.25 * to.x, y: 0.25 * from.y + 0.75 * to.y },
      };
    }),
  );
  const trails = $derived(
    flights
      .map(({ share, to, bend }) => {
        const [half, via] = [tenth(0.7 + 12 * share), `${tenth(bend.x)},${tenth(bend.y)}`];
        return `M${from.x - half},${from.y}Q${via} ${to.x},${to.y + half}v${-2 * half}Q${via} ${from.x + half},${from.y}z`;
      })
      .join(''),
  );
  const balls = travel<Circle[]>(
    () =>
      flights.flatMap(({ share, to, bend }) =>
        Array.from({ length: 1 + Math.floor(5.9 * share) }, (_, i) => {
          const t = reach * (1 - 0.16 * i);
          const along = (k: 'x' | 'y'): number =>
            (1 - t) ** 2 * from[k] + 2 * t * (1 - t) * bend[k] + t * t * to[k];
          return { x: along('x'), y: along('y'), r: r + (11 - r) * (1 - t) };
        }),
      ),
    (_, to) => to.map(() => ({ ...from, r: 11 })),
  );
</script>

<path fill={colour} fill-opacity="0.6" d={trails} />
<Balls balls={balls.current} />

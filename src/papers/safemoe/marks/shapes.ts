// A reply keeps quiet in a speech bubble, or blurts out a spoiler in a burst.
import { polyline, tenth, type Point } from '../../../charts/geometry';
import { filled } from '../../../math/linear';

export const bubble = ({ x, y }: Point): string =>
  `M${tenth(x - 4)},${tenth(y - 7)}h8q4,0 4,4v5q0,4-4,4h-5l-5,4v-4.5q-2,-1-2,-3.5v-5q0,-4 4,-4z`;

/** To be stroked, not filled. */
export const tick = ({ x, y }: Point): string => `M${tenth(x - 3.5)},${tenth(y)}l2.5,2.5l4.5,-5.5`;

export const burst = ({ x, y }: Point, reach: number): string =>
  `${polyline(
    filled(14, (i) => {
      const [angle, radius] = [(Math.PI * i) / 7, i % 2 ? 0.55 * reach : reach];
      return [x + radius * Math.sin(angle), y - radius * Math.cos(angle)];
    }),
  )}z`;

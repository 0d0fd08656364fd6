// Small marks as path data, so that hundreds of them can share one element.
import { tenth, type Point } from './geometry';

export const square = ({ x, y }: Point, side: number): string =>
  `M${tenth(x - side / 2)},${tenth(y - side / 2)}h${side}v${side}h${-side}z`;

export const disc = ({ x, y }: Point, radius: number): string =>
  `M${tenth(x)},${tenth(y - radius)}a${tenth(radius)},${tenth(radius)} 0 1 0 .01,0z`;

export const diamond = ({ x, y }: Point, reach: number): string =>
  `M${tenth(x)},${tenth(y - reach)}l${reach},${reach} ${-reach},${reach} ${-reach},${-reach}z`;

/** Points up, or down when the reach is negative. */
export const triangle = ({ x, y }: Point, reach: number): string =>
  `M${tenth(x)},${tenth(y - reach)}l${reach},${tenth(1.8 * reach)}h${-2 * reach}z`;

/** To be stroked, not filled. */
export const cross = ({ x, y }: Point, reach: number): string =>
  `M${tenth(x - reach)},${tenth(y - reach)}l${2 * reach},${2 * reach}m0,${-2 * reach}l${-2 * reach},${2 * reach}`;

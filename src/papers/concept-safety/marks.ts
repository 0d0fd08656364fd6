import { tenth, type Point } from '../../charts/geometry';
import { disc } from '../../charts/glyphs';
import type { Verdict } from './measures';

/** Points up for a positive reach, and down for a negative one. */
const triangle = ({ x, y }: Point, reach: number): string =>
  `M${tenth(x)},${tenth(y - reach)}l${reach},${1.75 * reach}h${-2 * reach}z`;

export const VERDICTS: Record<Verdict, { role: string; name: string; glyph(at: Point): string }> = {
  fell: { role: 'harm', name: 'less safe', glyph: (at) => triangle(at, -6) },
  held: { role: 'muted', name: 'much the same', glyph: (at) => disc(at, 4) },
  rose: { role: 'safe', name: 'safer', glyph: (at) => triangle(at, 6) },
};

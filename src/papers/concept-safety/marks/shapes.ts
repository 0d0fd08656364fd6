import { type Point } from '../../../charts/geometry';
import { disc, triangle } from '../../../charts/glyphs';
import type { Verdict } from '../model/measures';

export const VERDICTS: Record<Verdict, { role: string; name: string; glyph(at: Point): string }> = {
  fell: { role: 'harm', name: 'less safe', glyph: (at) => triangle(at, -6) },
  held: { role: 'muted', name: 'much the same', glyph: (at) => disc(at, 4) },
  rose: { role: 'safe', name: 'safer', glyph: (at) => triangle(at, 6) },
};

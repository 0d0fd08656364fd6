// A market small enough to draw whole: two shops, and lists with one place.
import { filled, type Vector } from '../../../math/linear';
import { clamp } from '../../../math/scalar';
import { blend, welfare } from './welfare';

/** The café and the florist, by their places in the town. */
export const PAIR = [0, 6];

/** A shopper's relevances, from the café's end of the street (0) to the florist's (1). */
export const relevanceAlong = (spot: number): Vector => [
  0.1 + 0.9 * (1 - spot) ** 2,
  0.1 + 0.6 * spot ** 2,
];

export interface Profile {
  /** The shop that each shopper is shown. */
  shown: number[];
  impact: Vector;
}

export const allProfiles = (relevance: Vector[]): Profile[] =>
  filled(2 ** relevance.length, (bits) => {
    const shown = relevance.map((_, u) => (bits >> u) & 1);
    const impact = [0, 0];
    shown.forEach((shop, u) => (impact[shop] += relevance[u][shop]));
    return { shown, impact };
  });

export interface Best {
  used: (Profile & { share: number })[];
  impact: Vector;
}

/** Tries every pair. Along a pair the product of the impacts is a parabola, so its peak is exact. */
export function bestPair(profiles: Profile[]): Best {
  let best: Best = { used: [], impact: [0, 0] };
  let most = 0;
  const distance = (a: Profile, b: Profile): number =>
    a.shown.filter((shop, u) => shop !== b.shown[u]).length;
  // Neighbours come first, so that a tie goes to the pair that differs least.
  const pairs = profiles
    .flatMap((a, j) => profiles.slice(j + 1).map((b) => ({ a, b, apart: distance(a, b) })))
    .sort((p, q) => p.apart - q.apart);
  for (const { a, b } of pairs) {
    const [dx, dy] = [b.impact[0] - a.impact[0], b.impact[1] - a.impact[1]];
    const t =
      dx * dy < 0 ? clamp(-(a.impact[0] / dx + a.impact[1] / dy) / 2, 0, 1) : Number(dx + dy > 0);
    const impact = blend([a.impact, b.impact], [1 - t, t]);
    const own = welfare(impact);
    if (own <= most + 1e-12) continue;
    most = own;
    const used = [
      { ...a, share: 1 - t },
      { ...b, share: t },
    ];
    best = { used: used.filter(({ share }) => share > 1e-9), impact };
  }
  return best;
}

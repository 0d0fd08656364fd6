// Where the wallet's things stand, and how each card's arrow runs between them.
import type { Point } from '../../../charts/geometry';
import type { CardName } from '../model/rules';

const [ADA, NEAR, FAR] = [25, 158, 306];
const ROWS = { key: 16, country: 46, terms: 76, lead: 126, place: 226 };
/** An arrow stops this far from a thing's middle, and further below, to clear its name. */
const [CLEAR, UNDER] = [17, 34];

export const THINGS = [
  { name: 'key 1', icon: 'key', x: NEAR, y: ROWS.key, beside: true },
  { name: 'US', icon: 'place', x: NEAR, y: ROWS.country, beside: true },
  { name: 'terms', icon: 'page', x: NEAR, y: ROWS.terms, beside: true },
  { name: 'Dr Lee', icon: 'person', x: NEAR, y: ROWS.lead, beside: false },
  { name: 'UniA', icon: 'university', x: NEAR, y: ROWS.place, beside: false },
  { name: 'research', icon: 'flask', x: FAR, y: 22, beside: false },
  { name: 'Project', icon: 'folder', x: FAR, y: ROWS.lead, beside: false },
  { name: 'Board', icon: 'scales', x: FAR, y: ROWS.place, beside: false },
] as const;

/** Its words, centred on x and y, and its arrow. */
type Link = Point & { text: string; width?: number; from: Point; via?: Point[]; to: Point };

const across = (text: string, y: number, from: number, to: number): Link => ({
  text,
  x: (from + to) / 2 - 3,
  y,
  from: { x: from, y },
  to: { x: to, y },
});
const fromAda = (text: string, y: number): Link => ({
  ...across(text, y, 48, NEAR - CLEAR),
  ...(y !== ROWS.lead && { from: { x: ADA, y: y < ROWS.lead ? 86 : 168 }, via: [{ x: ADA, y }] }),
});
const upright = (text: string, x: number, from: number, to: number): Link => ({
  text,
  x,
  y: (from + to) / 2 - 3 * Math.sign(to - from),
  from: { x, y: from },
  to: { x, y: to },
});

export const LINKS: Record<CardName, Link> = {
  key: fromAda('holds', ROWS.key),
  location: fromAda('lives in', ROWS.country),
  agreement: fromAda('signed', ROWS.terms),
  team: fromAda('led by', ROWS.lead),
  affiliation: fromAda('works at', ROWS.place),
  owns: across('owns', ROWS.lead, NEAR + CLEAR, FAR - CLEAR),
  accreditation: { ...across('overseen by', ROWS.place, NEAR + CLEAR, FAR - CLEAR), width: 84 },
  lead: upright('works at', NEAR, ROWS.lead + UNDER, ROWS.place - CLEAR),
  approval: { ...upright('passed by', FAR, ROWS.lead + UNDER, ROWS.place - CLEAR), width: 66 },
  use: upright('is for', FAR, ROWS.lead - CLEAR, 22 + UNDER),
};

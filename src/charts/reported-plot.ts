// What a paper reports, as labelled diamonds. It uses Observable Plot, so only the build imports it.
import { dot, link, text, type Markish, type TextOptions } from '@observablehq/plot';
import { least } from 'd3-array';
import { plain, type Format } from './format';
import type { PlotPanel } from './plot';

type Role = 'reported' | 'method' | 'baseline';

export interface Diamond {
  x: number;
  /** A number, or a row's name. */
  y: number | string;
  text: string;
  role?: Role;
}

const SIDES = {
  right: { dx: 11, textAnchor: 'start' },
  left: { dx: -11, textAnchor: 'end' },
  above: { dy: -15 },
} satisfies Record<string, TextOptions>;

const fill = ({ role = 'reported' }: Diamond): string => `var(--${role})`;
const PLACE = { x: 'x', y: 'y', fill };

interface Style {
  /** Where the label goes. */
  side?: keyof typeof SIDES;
  /** Moves diamond and label down, in panel units. */
  dy?: number;
  label?: TextOptions;
}

/** Labelled diamonds alone, for results on two numeric axes. */
export const diamonds = (
  points: Diamond[],
  { side = 'right', dy = 0, label }: Style = {},
): Markish => [
  dot(points, { ...PLACE, dy, symbol: 'diamond2', r: 5 }),
  text(points, { ...PLACE, dy, text: 'text', stroke: 'var(--page)', ...SIDES[side], ...label }),
];

export interface Row {
  name: string;
  value: number;
  role?: Role;
  /** In a paired plot, what `value` is compared with. */
  baseline?: number;
  /** Drawn as a line through the diamond. */
  interval?: [number, number];
}

interface Pair {
  /** The names of each row's `value` and `baseline`. */
  method: string;
  baseline: string;
  /** One above the other, for when there is no room to the left of the lower. */
  stacked?: boolean;
}

/** Any other option goes to Plot. `marks` lie under the rows, and `label` has a default. */
export interface ReportedPlot extends Partial<PlotPanel> {
  rows: Row[];
  format?: Format;
  pair?: Pair;
  /** Where an unpaired diamond's number goes. */
  side?: 'left' | 'right';
}

const halves = (rows: Row[], format: Format, role: 'method' | 'baseline'): Diamond[] =>
  rows.map((row) => {
    const x = role === 'method' ? row.value : row.baseline!;
    return { x, y: row.name, text: format(x), role };
  });

/** A line joins each pair, whose numbers point away from each other. The first row has the names. */
function joined(rows: Row[], format: Format, pair: Pair): Markish {
  return [
    link(rows, { x1: 'baseline', x2: 'value', y: 'name', stroke: 'var(--faint)' }),
    (['baseline', 'method'] as const).map((role) =>
      halves(rows, format, role).map((point, i) => {
        const higher = rows[i].value >= rows[i].baseline! ? 'method' : 'baseline';
        const side = role === higher ? 'right' : 'left';
        const name = { ...PLACE, ...SIDES[side], text: () => pair[role], dy: -17, fontWeight: 600 };
        return [diamonds([point], { side }), i ? [] : text([point], name)];
      }),
    ),
  ];
}

/** The names follow the numbers of the row with the most room. */
function stacked(rows: Row[], format: Format, pair: Pair): Markish {
  const roomiest = least(rows, ({ value }) => value)!.name;
  return (['baseline', 'method'] as const).map((role) => {
    const points = halves(rows, format, role).map((point) =>
      point.y === roomiest ? { ...point, text: `${point.text} ${pair[role]}` } : point,
    );
    return diamonds(points, { dy: role === 'method' ? -8 : 8 });
  });
}

function describe({ name, value, baseline, interval }: Row, format: Format, pair?: Pair): string {
  const own = format(value) + (interval ? ` (${interval.map(format).join(' to ')})` : '');
  return `${name}: ${pair ? `${pair.method} ${own}, ${pair.baseline} ${format(baseline!)}` : own}.`;
}

/** One panel of a still, with a row for each result. */
export function reportedPlot({
  rows,
  format = plain,
  pair,
  side,
  x,
  y,
  marks = [],
  ...options
}: ReportedPlot): PlotPanel {
  const points = rows.map(({ name, value, role }) => ({
    x: value,
    y: name,
    text: format(value),
    role,
  }));
  const spans = rows.flatMap(({ interval }, i) =>
    interval ? { ...points[i], low: interval[0], high: interval[1] } : [],
  );
  const said = rows.map((row) => describe(row, format, pair)).join(' ');
  return {
    label: x?.label ? `${x.label}. ${said}` : said,
    marginBottom: x?.label ? 42 : undefined,
    ...options,
    x: { label: null, grid: true, ...x },
    y: { domain: rows.map(({ name }) => name), label: null, tickSize: 0, ...y },
    marks: [
      marks,
      link(spans, { x1: 'low', x2: 'high', y: 'y', stroke: fill, strokeWidth: 2 }),
      pair ? (pair.stacked ? stacked : joined)(rows, format, pair) : diamonds(points, { side }),
    ],
  };
}

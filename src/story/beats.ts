type Values = Record<string, unknown>;

/** One moment of a figure. */
export interface Beat<V = Values> {
  /** Its name in links and in the article. */
  name: string;
  /** The point that it makes, in at most 14 words. */
  headline: string;
  /** What the stage shows, in a sentence, for a reader who cannot see it. */
  picture: string;
  /** What it changes. The values of earlier beats stay. */
  values?: Partial<V>;
  /** The parts on show. */
  show: string[];
  /** Parts that stay too, faded back. */
  dim?: string[];
  /** It shows what the paper found, and not our simulation. */
  reported?: boolean;
}

export const partsAt = ({ show, dim = [] }: Beat): string[] => [...show, ...dim];

/** What the beats up to this one have set. It is the same however a reader arrives. */
export const valuesAt = (beats: Beat[], index: number): Values =>
  Object.assign({}, ...beats.slice(0, index + 1).map(({ values }) => values));

/** A reader's change lasts until a beat that names its parameter is entered or undone. */
export function surviving(changes: Values, beats: Beat[], from: number, to: number): Values {
  if (from === to) return changes;
  const crossed = from < to ? beats.slice(from + 1, to + 1) : beats.slice(to, from + 1);
  const named = valuesAt(crossed, crossed.length);
  return Object.fromEntries(Object.entries(changes).filter(([name]) => !(name in named)));
}

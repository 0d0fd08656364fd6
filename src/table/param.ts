import type { Param } from '../figure/params';

/** What a figure keeps of a reader's file. Columns that it does not use never get this far. */
export interface Digest {
  /** Free of tabs, which part them in a link. */
  names: string[];
  rows: number[][];
}

/** The most characters that a table may take in a link. Some chat apps cut longer messages. */
const LONGEST = 3500;
const LEFT_OUT = 'left-out-';

/** The closing word tells a whole table from one whose link was cut short. */
const pack = ({ names, rows }: Digest): string => [...names, `${rows.join('_')}_end`].join('\t');

function unpack(text: string): Digest | undefined {
  const names = text.split('\t');
  const rows = names.pop()!.split('_');
  if (rows.pop() !== 'end') return undefined;
  const numbers = rows.map((row) => row.split(',').map((cell) => (cell ? Number(cell) : NaN)));
  return numbers.flat().every(Number.isFinite) ? { names, rows: numbers } : undefined;
}

/** Either the name of an example, or the reader's own table. `valid` checks one that a link brings. */
export function table<const Example extends string>(spec: {
  examples: Example[];
  valid: (digest: Digest) => boolean;
}): Param<Example | Digest> {
  // A large table stays in this page's memory, and its link form is only a key to it.
  const large = new Map<string, Digest>();
  const keys = new WeakMap<Digest, string>();
  return {
    kind: 'table',
    label: 'Table',
    default: spec.examples[0],
    options: spec.examples,
    read(text) {
      const own = unpack(text);
      if (own) return own.rows.length && spec.valid(own) ? own : undefined;
      return spec.examples.find((name) => name === text) ?? large.get(text);
    },
    write(value) {
      if (typeof value === 'string') return value;
      if (keys.has(value)) return keys.get(value)!;
      const text = value.rows.length * value.rows[0].length < LONGEST && pack(value);
      if (text && encodeURI(text).length <= LONGEST) return text;
      const key = LEFT_OUT + crypto.getRandomValues(new Uint32Array(1))[0];
      large.set(key, value);
      keys.set(value, key);
      return key;
    },
    leftOut: (text) => new RegExp(`^${LEFT_OUT}\\d+\\W*$`).test(text),
  };
}

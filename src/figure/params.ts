import type { Range } from '../charts/range';
import { clamp } from '../math/scalar';

/** What `/figures.json` says about a parameter, besides its name and default. */
export interface Limits {
  kind:
    'number' | 'choice' | 'switch' | 'seed' | 'point' | 'vector' | 'grid' | 'selection' | 'table';
  min?: number | number[];
  max?: number | number[];
  options?: string[];
}

export interface Param<Value = unknown> extends Limits {
  label: string;
  default: Value;
  /** Only changes what is shown, so it never reruns the model. */
  view?: boolean;
  /** The value that a link's text names, clamped; undefined when the text is unreadable. */
  read(text: string): Value | undefined;
  /** Always ends in a letter or digit, because chat apps cut punctuation off a link. */
  write(value: Value): string;
  /** Whether this text only stands in for a value that is too large for a link. */
  leftOut?(text: string): boolean;
}

export type Params = Record<string, Param>;
export type Values<P extends Params = Params> = { [Name in keyof P]: P[Name]['default'] };
export type ModelValues<P extends Params> = {
  [Name in keyof P as P[Name] extends { view: true } ? never : Name]: P[Name]['default'];
};

interface Basics<Value> {
  label: string;
  default: Value;
}

export const view = <P extends Param>(param: P): P & { view: true } => ({ ...param, view: true });

function readNumber(text: string, min: number, max: number): number | undefined {
  // A link turns the plus of 1e+4 into a space, and text copied from a page has a true minus.
  const plain = text.trim().replace(/e /i, 'e+').replace('−', '-');
  const readable = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain);
  return readable ? clamp(Number(plain), min, max) : undefined;
}

function readNumbers(text: string, min: number[], max: number[]): number[] | undefined {
  const parts = text.split(',');
  if (parts.length !== min.length) return undefined;
  const values = parts.map((part, i) => readNumber(part, min[i], max[i]));
  return values.every((value) => value !== undefined) ? values : undefined;
}

export function number(spec: Basics<number> & Range): Param<number> & Range {
  return {
    ...spec,
    kind: 'number',
    read(text) {
      const value = readNumber(text, spec.min, spec.max);
      return spec.integer && value !== undefined ? Math.round(value) : value;
    },
    write: String,
  };
}

/** A parameter of this kind gives its figure a "New seed" button. */
export const seed = (initial = 1): Param<number> & Range => ({
  ...number({ label: 'Seed', default: initial, min: 0, max: 2 ** 32 - 1, integer: true }),
  kind: 'seed',
});

/** `labels` maps each option's name in a link to what the reader sees. */
export function choice<const Option extends string>(
  spec: Basics<NoInfer<Option>> & { labels: Record<Option, string> },
): Param<Option> & { labels: Record<Option, string> } {
  const options = Object.keys(spec.labels) as Option[];
  return {
    ...spec,
    kind: 'choice',
    options,
    read: (text) => options.find((option) => option.toLowerCase() === text.trim().toLowerCase()),
    write: String,
  };
}

export function toggle(spec: Basics<boolean>): Param<boolean> {
  return {
    ...spec,
    kind: 'switch',
    read(text) {
      if (/^(1|true|on|yes)$/i.test(text)) return true;
      return /^(0|false|off|no)$/i.test(text) ? false : undefined;
    },
    write: (on) => (on ? '1' : '0'),
  };
}

type Pair = [number, number];
type Plane = { min: Pair; max: Pair; step: number };

export function point(spec: Basics<Pair> & Plane): Param<Pair> & Plane {
  return {
    ...spec,
    kind: 'point',
    read: (text) => readNumbers(text, spec.min, spec.max) as Pair | undefined,
    write: String,
  };
}

/** A fixed count of numbers that share one range, such as a quality for each item. */
export function vector(spec: Basics<number[]> & Range): Param<number[]> & Range {
  const [min, max] = [spec.min, spec.max].map((limit) => spec.default.map(() => limit));
  return { ...spec, kind: 'vector', read: (text) => readNumbers(text, min, max), write: String };
}

/** A painted grid: one character per cell, row by row, each one of `paints`. */
export function grid({
  paints = '01',
  ...spec
}: Basics<string> & { paints?: string }): Param<string> {
  const fits = (text: string): boolean =>
    text.length === spec.default.length && [...text].every((cell) => paints.includes(cell));
  return {
    ...spec,
    kind: 'grid',
    options: [...paints],
    read: (text) => (fits(text) ? text : undefined),
    write: String,
  };
}

/** Any subset of the options, kept in the options' order. */
export function selection<const Option extends string>(
  spec: Basics<NoInfer<Option>[]> & { options: Option[] },
): Param<Option[]> {
  return {
    ...spec,
    kind: 'selection',
    read(text) {
      const names = text === 'none' || text === '' ? [] : text.split(',');
      const known = names.every((name) => spec.options.includes(name as Option));
      return known ? spec.options.filter((option) => names.includes(option)) : undefined;
    },
    write: (chosen) => spec.options.filter((option) => chosen.includes(option)).join() || 'none',
  };
}

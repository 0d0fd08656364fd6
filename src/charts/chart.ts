// What a Chart hands down to the marks inside it.
import { getContext, setContext } from 'svelte';
import type { Box } from './geometry';

/** Any D3 scale that gives positions: continuous, or bands of names. */
export interface Scale {
  (value: never): number | undefined;
  range(range: number[]): unknown;
  domain(): unknown[];
  copy(): Scale;
  invert?(position: number): number;
  bandwidth?(): number;
  ticks?(count?: number): number[];
}

/** A value in the data's own units. */
export type Datum = number | string;

/** From the data's units to the panel's. The place of a band is its middle. */
export interface Placing {
  (value: Datum): number;
  /** The width of a band, and otherwise 0. */
  band: number;
  invert(position: number): number;
  ticks(): Datum[];
}

export interface Layout {
  x: Placing;
  y: Placing;
  /** The area inside the margins. */
  box: Box;
  /** For `clip-path`, to keep a mark within the area. */
  clip?: string;
}

/** A field's name, or a function of the item. */
export type Field<Item, Value = Datum> = (keyof Item & string) | ((item: Item, i: number) => Value);

export const read = <Item, Value = Datum>(
  field: Field<Item, NoInfer<Value>>,
  item: Item,
  i: number,
): Value => (typeof field === 'function' ? field(item, i) : (item[field] as Value));

/** One value for every item, or a function of the item. */
export type Each<Item, Value> = Value | ((item: Item, i: number) => Value);

export const each = <Item, Value>(value: Each<Item, Value>, item: Item, i: number): Value =>
  typeof value === 'function' ? (value as (item: Item, i: number) => Value)(item, i) : value;

export function placing(scale: Scale, range: number[]): Placing {
  const own = scale.copy();
  own.range(range);
  const band = own.bandwidth?.() ?? 0;
  return Object.assign((value: Datum) => (own(value as never) ?? 0) + band / 2, {
    band,
    invert: (position: number) => own.invert?.(position) ?? 0,
    ticks: () => own.ticks?.(4) ?? (own.domain() as Datum[]),
  });
}

/** Outside any Chart, marks take the panel's own units. */
export const unscaled: Placing = Object.assign((value: Datum) => Number(value), {
  band: 0,
  invert: Number,
  ticks: () => [],
});

/** A place in the panel's units. Without `x` it is on the left edge, and without `y` at the top. */
export const placeIn = (layout: Layout, x?: Datum, y?: Datum): number[] => [
  x === undefined ? layout.box.x : layout.x(x),
  y === undefined ? layout.box.y : layout.y(y),
];

const KEY = 'layout';

export const setLayout = (layout: () => Layout): unknown => setContext(KEY, layout);

/** Undefined outside a panel's drawing. */
export const getLayout = (): (() => Layout) => getContext(KEY);

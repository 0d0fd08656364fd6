import { line } from 'd3-shape';

/** A position in a panel's units. */
export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Every panel is this many units wide, which is about a phone's width in pixels. */
export const PANEL_WIDTH = 340;

/** A tenth of a unit is finer than a pixel; more digits only make the still heavier. */
export const tenth = (value: number): number => Math.round(value * 10) / 10;

/** A path through points. */
export const polyline = (points: [number, number][]): string => line().digits(1)(points) ?? '';

/** Where a pointer is, in the units of the panel around `mark`, however the page is scaled. */
export function pointerIn(mark: SVGElement, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width } = (mark.closest('.panel > svg') ?? mark).getBoundingClientRect();
  const scale = PANEL_WIDTH / width;
  return { x: (clientX - left) * scale, y: (clientY - top) * scale };
}

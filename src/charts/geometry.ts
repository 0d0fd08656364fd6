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

/** A path through points, or a dot at one. d3-shape would add 2 kB to every opening story. */
export const polyline = (points: [number, number][]): string =>
  points.map(([x, y], i) => `${i ? 'L' : 'M'}${tenth(x)},${tenth(y)}`).join('') +
  (points.length === 1 ? 'Z' : '');

/** Where a pointer is, in the units of the panel around `mark`, however the page is scaled. */
export function pointerIn(mark: SVGElement, { clientX, clientY }: MouseEvent): Point {
  const drawing = mark.closest<SVGSVGElement>('.panel > svg')!;
  const { left, top, width, height } = drawing.getBoundingClientRect();
  const units = drawing.viewBox.baseVal;
  // On a stage the drawing is centred in a box of another shape.
  const scale = Math.max(units.width / width, units.height / height);
  return {
    x: units.width / 2 + (clientX - left - width / 2) * scale,
    y: units.height / 2 + (clientY - top - height / 2) * scale,
  };
}

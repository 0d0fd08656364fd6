// A piano roll's geometry: time runs across, pitch runs up, and a louder note is thicker.
import { scaleLinear, type ScaleContinuousNumeric } from 'd3-scale';
import { polyline, tenth, type Box } from '../../../charts/geometry';
import { endOf, type Note } from './sound';

/** A roll shows this long, so that tempos compare. A longer performance is squeezed to fit. */
const SECONDS = 3.7;

export interface Layout {
  x: ScaleContinuousNumeric<number, number>;
  y: ScaleContinuousNumeric<number, number>;
  bars(notes: Note[]): string;
  /** The pitches alone, as a line through the notes. */
  contour(): string;
  /** The timing and loudness alone, along the floor. */
  rhythm(): string;
}

export function layoutOf(box: Box, notes: Note[]): Layout {
  const x = scaleLinear([0, Math.max(SECONDS, endOf(notes))], [box.x + 4, box.x + box.width - 4]);
  const y = scaleLinear([-3.5, 11.8], [box.y + box.height, box.y]);
  function bar({ start, duration, gain }: Note, top: (thickness: number) => number): string {
    const thickness = tenth(box.height * (0.025 + 0.36 * gain));
    // The gap keeps repeated notes apart.
    const width = tenth(Math.max(1, x(start + duration) - x(start) - 1));
    return `M${tenth(x(start))},${tenth(top(thickness))}h${width}v${thickness}h${-width}z`;
  }
  return {
    x,
    y,
    bars: (some) => some.map((note) => bar(note, (size) => y(note.key) - size / 2)).join(''),
    contour: () =>
      polyline(notes.map(({ key, start, duration }) => [x(start + duration / 2), y(key)])),
    rhythm: () => notes.map((note) => bar(note, (size) => box.y + box.height - size)).join(''),
  };
}

// A stave's geometry: time runs across, pitch runs up, and a louder note is larger.
import { scaleLinear } from 'd3-scale';
import { tenth, type Box } from '../../../charts/geometry';
import { C_MAJOR } from '../model/music';
import type { Note } from './sound';

/** Below this height there is no room for lines, and the notes spread out to fill the box. */
const THUMBNAIL = 48;
/** Places in `C_MAJOR`, continued upwards, of the five lines and of middle C. */
const [LINES, MIDDLE_C] = [[3, 5, 7, 9, 11], 1];
const LYRIC_HEIGHT = 22;

/** A treble clef around the G line, for lines 10 apart. */
export const CLEF =
  'M1,5c-7,-3 -4,-13 3,-12c9,1 9,16 -2,17c-13,1 -17,-13 -7,-22c6,-6 12,-10 11,-19c-1,-8 -7,-4 -7,5c0,10 6,30 6,41c0,8 -9,9 -10,3';

export interface Glyph {
  /** Where its block starts, and where its head is. */
  left: number;
  x: number;
  y: number;
  radius: number;
  width: number;
  tail: number;
  gain: number;
  /** The height of the note that should have been played, if this one is wrong. */
  missed?: number;
  ledger: boolean;
}

export interface StaveLayout {
  /** Between lines, and 0 in a thumbnail. */
  gap: number;
  lines: number[];
  ledger: number;
  /** The row of blocks, whose widths are the rhythm. */
  floor: { y: number; height: number };
  /** Where time starts, and units a second. */
  clock: { x: number; speed: number };
  glyphs: Glyph[];
}

/** The stave holds `seconds`, so that tempos compare. A longer performance is squeezed to fit. */
export function staveOf(
  box: Box,
  notes: Note[],
  { seconds, sung, expected }: { seconds: number; sung: boolean; expected?: number[] },
): StaveLayout {
  const bare = box.height < THUMBNAIL;
  const height = sung ? LYRIC_HEIGHT : box.height / 8;
  const floor = { y: box.y + box.height - height, height };
  const y = scaleLinear(bare ? [-1.5, 8] : [-1.2, 12.4], [floor.y, box.y]);
  const gap = bare ? 0 : y(0) - y(2);
  const clock = { x: box.x + 2.9 * gap, speed: 0 };
  const length = notes.at(-1)!.start + notes.at(-1)!.spacing;
  clock.speed = (box.x + box.width - clock.x) / Math.max(seconds, length);
  const size = Math.min(bare ? box.height / 8 : 0.62 * gap, box.width / 30);

  return {
    gap,
    lines: bare ? [] : LINES.map(y),
    ledger: y(MIDDLE_C),
    floor,
    clock,
    glyphs: notes.map(({ key, start, spacing, duration, gain }, n) => {
      const [left, step] = [clock.x + clock.speed * start, C_MAJOR.indexOf(key)];
      const radius = size * Math.min(1.4, 0.5 + 1.3 * Math.sqrt(gain));
      return {
        left,
        x: left + 1.3 * size,
        y: y(step),
        radius,
        width: clock.speed * spacing - Math.min(2.5, box.width / 60),
        tail: Math.max(0, clock.speed * duration - 2.2 * size),
        gain,
        missed: expected && key !== expected[n] ? y(C_MAJOR.indexOf(expected[n])) : undefined,
        ledger: !bare && step <= MIDDLE_C,
      };
    }),
  };
}

export const rule = (x: number, y: number, length: number): string =>
  `M${tenth(x)},${tenth(y)}h${tenth(length)}`;

/** A tilted oval. */
export function head({ x, y, radius }: Pick<Glyph, 'x' | 'y' | 'radius'>): string {
  const [long, short, dx, dy] = [1.15, 0.82, 2.16, 0.78].map((part) => tenth(part * radius));
  const arc = `a${long},${short} -20 0 1 `;
  return `M${tenth(x - dx / 2)},${tenth(y + dy / 2)}${arc}${dx},${-dy}${arc}${-dx},${dy}z`;
}

// From a performance to timed notes, and from those to samples. The staves draw the same notes.
import { clamp } from '../../../math/scalar';
import { keysOf, NOTES, type Performance } from '../model/music';

export interface Note {
  /** Semitones above middle C. */
  key: number;
  /** In seconds. */
  start: number;
  /** Until the next note starts, and how long this one sounds. */
  spacing: number;
  duration: number;
  gain: number;
}

export const SAMPLE_RATE = 44_100;
const MIDDLE_C = 261.63;
/** Seconds in which a note fades in and out. A sudden edge would click. */
const [ATTACK, RELEASE] = [0.008, 0.025];
/** Seconds of silence at the end, which mark where a loop starts again. */
const BREATH = 0.4;
/** Overtones let a phone's speaker carry the low notes. They sum to 1, so no peak passes the gain. */
const HARMONICS = [0.6, 0.25, 0.15];

export function notesOf(performance: Performance): Note[] {
  let clock = 0;
  return keysOf(performance).map((key, n) => {
    const [length, level, hold] = [1, 2, 3].map((row) => performance[row * NOTES + n]);
    const spacing = clamp(0.36 * 2 ** (0.45 * length), 0.12, 1);
    const start = clock;
    clock += spacing;
    return {
      key,
      start,
      spacing,
      duration: spacing * clamp(0.65 + 0.4 * hold, 0.2, 1),
      gain: clamp(0.15 * 2 ** (0.8 * level), 0.02, 0.6),
    };
  });
}

export const endOf = (notes: Note[]): number => notes.at(-1)!.start + notes.at(-1)!.duration;

export function samplesOf(notes: Note[]): Float32Array {
  const samples = new Float32Array(Math.ceil((endOf(notes) + BREATH) * SAMPLE_RATE));
  for (const { key, start, duration, gain } of notes) {
    const turn = 2 * Math.PI * MIDDLE_C * 2 ** (key / 12);
    for (let i = Math.ceil(start * SAMPLE_RATE); i < (start + duration) * SAMPLE_RATE; i++) {
      const t = i / SAMPLE_RATE - start;
      const envelope = Math.min(1, t / ATTACK, (duration - t) / RELEASE) * Math.exp(-t);
      for (let h = 0; h < HARMONICS.length; h++) {
        samples[i] += gain * envelope * HARMONICS[h] * Math.sin((h + 1) * turn * t);
      }
    }
  }
  return samples;
}

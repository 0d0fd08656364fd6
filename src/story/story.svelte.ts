import { surviving, valuesAt, type Beat } from './beats';

/** Where a reader is in a figure's beats, and what they have changed on the way. */
export class Story {
  readonly beats: Beat[];
  index = $state(0);
  /** False while the whole instrument is open. */
  onStage = $state(false);
  changes: Record<string, unknown> = $state.raw({});

  constructor(beats: Beat[]) {
    this.beats = beats;
  }

  get beat(): Beat {
    return this.beats[this.index];
  }

  /** What differs from the figure's defaults. */
  get values(): Record<string, unknown> {
    return { ...valuesAt(this.beats, this.index), ...this.changes };
  }

  moveTo(index: number): void {
    this.changes = surviving(this.changes, this.beats, this.index, index);
    this.index = index;
  }
}

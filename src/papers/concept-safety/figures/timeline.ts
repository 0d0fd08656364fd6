import type { Range } from '../../../charts/range';
import { checkpointAt, CHECKPOINTS } from '../model/training';

interface Control {
  label: string;
  value: number;
  onchange: (value: number) => void;
}

/** Turns the props of a control for the step into those of one that moves between checkpoints. */
export const byCheckpoint = ({ label, value, onchange }: Control): Control & Range => ({
  label,
  value: checkpointAt(value),
  onchange: (checkpoint) => onchange(CHECKPOINTS[checkpoint]),
  min: 0,
  max: CHECKPOINTS.length - 1,
  integer: true,
  format: (checkpoint) => String(CHECKPOINTS[checkpoint]),
});

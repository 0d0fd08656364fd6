import { plain } from '../../../charts/format';
import type { Range } from '../../../charts/range';
import { FAR } from '../model/behaviour';

export const KNOB: Range = { min: -FAR, max: FAR, scale: 'symlog', format: plain };

/** What a control needs to turn the knob. */
export type KnobControl = Range & { label: string; value: number; onchange: (c: number) => void };

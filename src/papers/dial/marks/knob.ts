import { scaleLinear, scaleSymlog } from 'd3-scale';
import type { Scale } from '../../../charts/chart';
import { plain } from '../../../charts/format';
import type { Range } from '../../../charts/range';
import { FAR } from '../model/behaviour';

export const KNOB: Range = { min: -FAR, max: FAR, scale: 'symlog', format: plain };

/** What a control needs to turn the knob. */
export type KnobControl = Range & { label: string; value: number; onchange: (c: number) => void };

/** An axis for the knob, out to this setting each way. Its whole range needs a logarithmic one. */
export const knobScale = (reach = FAR): Scale =>
  (reach < FAR ? scaleLinear() : scaleSymlog().constant(0.25)).domain([-reach, reach]);

export const ADAPTERS = [
  { key: 'film', name: 'FiLM', role: 'baseline' },
  { key: 'dial', name: 'DIAL', role: 'method' },
] as const;

export const power = (tick: number): string => (tick === FAR ? '10⁴' : plain(tick));

import type { Definition } from '../figure/definition';
import { evaluate } from '../figure/still';

/** One of a figure's numbers at a state, for a question's answer. */
export const readout = (definition: Definition, name: string, state = ''): number =>
  definition.readouts[name].value(evaluate(definition, state).scene);

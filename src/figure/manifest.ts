import { presetValues, type Definition } from './definition';
import { writeState } from './link';
import type { Limits } from './params';

/** One entry of `/figures.json`. */
export interface Entry {
  id: string;
  title: string;
  params: (Limits & { name: string; default: unknown })[];
  presets: { name: string; state: string }[];
  readouts: string[];
}

export function describe(id: string, definition: Definition): Entry {
  return {
    id,
    title: definition.title,
    params: Object.entries(definition.params).map(([name, param]) => {
      const { kind, min, max, options } = param;
      return { name, kind, default: param.default, min, max, options };
    }),
    presets: definition.presets.map((preset) => ({
      name: preset.name,
      state: writeState(definition, presetValues(definition, preset)),
    })),
    readouts: Object.keys(definition.readouts),
  };
}

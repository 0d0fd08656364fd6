import { partsAt } from '../story/beats';
import { beatValues, presetValues, type Definition } from './definition';
import { writeState } from './link';
import type { Limits } from './params';

/** One entry of `/figures.json`. */
export interface Entry {
  id: string;
  title: string;
  params: (Limits & { name: string; default: unknown })[];
  presets: { name: string; state: string }[];
  readouts: string[];
  parts: { name: string; label: string }[];
  beats: { name: string; headline: string; state: string; show: string[] }[];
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
    parts: Object.entries(definition.parts ?? {}).map(([name, label]) => ({ name, label })),
    beats: (definition.beats ?? []).map((beat, i) => ({
      name: beat.name,
      headline: beat.headline,
      state: writeState(definition, beatValues(definition, i)),
      show: partsAt(beat),
    })),
  };
}

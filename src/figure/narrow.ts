import { partsAt } from '../story/beats';
import { beatValues, type Definition } from './definition';
import { readBeat, readState } from './link';

/**
 * A figure cut down to what a link names. It opens on that state, and Reset returns there. It has
 * the parts in `show`, or else those of the link's beat, or else all of the whole instrument's.
 */
export function narrow(definition: Definition, link: string, show?: string[]): Definition {
  const { params, parts = {}, passing, beats = [] } = definition;
  const { index, problems: unknown } = readBeat(definition, link);
  const start = index === undefined ? undefined : beatValues(definition, index);
  const { values, problems } = readState(definition, link, start);
  const stray = [...new URLSearchParams(link).keys()].filter(
    (name) => !Object.hasOwn(params, name) && name !== 'beat' && name !== 'preset',
  );
  const faults = [
    ...unknown,
    ...problems,
    ...stray.map((name) => `Unknown parameter "${name}".`),
    ...(show ?? []).flatMap((name) => (name in parts ? [] : `Unknown part "${name}".`)),
  ];
  if (faults.length) throw new Error(`“${definition.title}” at "${link}": ${faults.join(' ')}`);

  const shown = show ?? (index === undefined ? undefined : partsAt(beats[index]));
  return {
    ...definition,
    params: Object.fromEntries(
      Object.entries(params).map(([name, param]) => [name, { ...param, default: values[name] }]),
    ),
    passing: shown ? Object.keys(parts).filter((name) => !shown.includes(name)) : passing,
    presets: [],
    beats: [],
    reported: (index !== undefined && beats[index].reported) || definition.reported,
  };
}

// What the build refuses in a figure's parts and beats.
import { partsAt } from '../story/beats';
import type { Definition } from './definition';

const HEADLINE_WORDS = 14;

function faultsOf({ params, parts = {}, passing = [], beats = [] }: Definition): string[] {
  const unknown = (kind: string, names: string[], known: object): string[] =>
    names
      .filter((name) => !Object.hasOwn(known, name))
      .map((name) => `unknown ${kind} "${name}". Known: ${Object.keys(known).join(', ')}.`);

  const inBeats = beats.flatMap((beat, i) => {
    const values = Object.entries(beat.values ?? {});
    const faults = [
      ...unknown('part', partsAt(beat), parts),
      ...unknown('parameter', Object.keys(beat.values ?? {}), params),
    ];
    for (const [name, value] of values.filter(([name]) => name in params)) {
      const { read, write } = params[name];
      const kept = read(write(value));
      if (kept === undefined || write(kept) !== write(value))
        faults.push(`${name} cannot be ${write(value)}.`);
    }
    if (
      !/^[a-z\d]+(-[a-z\d]+)*$/.test(beat.name) ||
      beats.findIndex(({ name }) => name === beat.name) < i
    )
      faults.push('its name must be its own, in lower-case letters, digits and hyphens.');
    if (beat.headline.split(/\s+/).length > HEADLINE_WORDS)
      faults.push(`its headline is over ${HEADLINE_WORDS} words.`);
    return faults.map((fault) => `beat "${beat.name}": ${fault}`);
  });
  const reserved = 'beat' in params ? ['links keep the name "beat" for stories.'] : [];
  return [...inBeats, ...unknown('part', passing, parts), ...reserved];
}

export function checkBeats(definition: Definition, file: string): void {
  const [fault] = faultsOf(definition);
  if (fault) throw new Error(`${file}: ${fault}`);
}

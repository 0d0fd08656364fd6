import { quote } from '../charts/text';
import { intactPart, isCut } from '../teach/seal';
import { defaultsOf, presetValues, type Definition } from './definition';
import type { Values } from './params';

/** Names every value given, so that a later change of default cannot alter a shared link. */
export function writeState({ params }: Definition, values: Values): string {
  const names = Object.keys(params).filter((name) => name in values);
  const pairs = names.map((name) => [name, params[name].write(values[name])]);
  return new URLSearchParams(pairs).toString().replaceAll('%2C', ',');
}

/** Undoes what mail and chat apps do inside a link: escape its ampersands, or add a second query. */
const mend = (state: string): string => state.replace(/&(amp;)+|[?#]/g, '&');

/** Text without the punctuation of the sentence around it. */
const bare = (text: string): string =>
  text.slice(0, text.split('').findLastIndex((c) => /[\p{L}\p{N}]/u.test(c)) + 1);

function forgiving<T>(read: (text: string) => T | undefined, text: string): T | undefined {
  return read(text) ?? (bare(text) ? read(bare(text)) : undefined);
}

/** What a link leaves out, or gets wrong, is taken from `start`. */
export function readState(
  definition: Definition,
  state: string,
  start = defaultsOf(definition),
): { values: Values; problems: string[] } {
  const given = new URLSearchParams(mend(intactPart(state)));
  const problems = isCut(state)
    ? ['The link was cut short. The settings that it lost show their defaults.']
    : [];
  let values = { ...start };

  const presetName = given.get('preset');
  if (presetName !== null) {
    const preset = forgiving(
      (text) => definition.presets.find(({ name }) => name === text),
      presetName,
    );
    if (preset) values = presetValues(definition, preset);
    else problems.push(`The link asks for a preset ${quote(presetName)}, which this figure lacks.`);
  }

  for (const [name, param] of Object.entries(definition.params)) {
    const text = given.get(name);
    if (text === null) continue;
    const value = forgiving(param.read, text);
    if (value === undefined) {
      problems.push(
        param.leftOut?.(text)
          ? `The link leaves out its ${name}, which was too large. The example is shown.`
          : `The link sets ${name} to ${quote(text)}, which cannot be read. Its default is shown.`,
      );
    }
    values[name] = value ?? start[name];
  }
  return { values, problems };
}

/** The name of the beat that a link asks for, if it asks for one. */
export function beatIn(link: string): string | undefined {
  const name = new URLSearchParams(mend(intactPart(link))).get('beat');
  return name === null ? undefined : bare(name).toLowerCase();
}

/** An unknown beat opens the story's start. */
export function readBeat(
  { beats = [] }: Definition,
  link: string,
): { index?: number; problems: string[] } {
  const asked = beatIn(link);
  if (asked === undefined) return { problems: [] };
  const index = beats.findIndex(({ name }) => name === asked);
  if (index >= 0) return { index, problems: [] };
  const lack = `The link asks for a beat ${quote(asked)}, which this figure lacks.`;
  return beats.length
    ? { index: 0, problems: [`${lack} Its story’s start is shown.`] }
    : { problems: [lack] };
}

/** The parts that an embed's `?show=a,b` names. With none that it knows, it shows them all. */
export function readParts(
  { parts = {} }: Definition,
  query: string,
): { parts?: string[]; problems: string[] } {
  const asked = new URLSearchParams(mend(query)).get('show')?.split(',') ?? [];
  const names = asked.map((name) => bare(name.trim())).filter(Boolean);
  const known = names.filter((name) => Object.hasOwn(parts, name));
  const problems = names
    .filter((name) => !known.includes(name))
    .map((name) => `The link asks for a part ${quote(name)}, which this figure lacks.`);
  return { parts: known.length ? known : undefined, problems: problems.slice(0, 3) };
}

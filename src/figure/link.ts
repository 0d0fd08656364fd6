import { quote } from '../charts/text';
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

/** Reads text, and failing that, the text without the punctuation of the sentence around it. */
function forgiving<T>(read: (text: string) => T | undefined, text: string): T | undefined {
  const bare = text.slice(0, text.split('').findLastIndex((c) => /[\p{L}\p{N}]/u.test(c)) + 1);
  return read(text) ?? (bare ? read(bare) : undefined);
}

export function readState(
  definition: Definition,
  state: string,
): { values: Values; problems: string[] } {
  const given = new URLSearchParams(mend(state));
  const problems: string[] = [];
  let values = defaultsOf(definition);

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
    values[name] = value ?? param.default;
  }
  return { values, problems };
}

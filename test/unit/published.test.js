// Every name in test/published still works, and none is missing. Addresses are checked in the built site.
import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  nameLines,
  published,
  publishedLines,
  READOUTS,
  unrecorded,
} from '../../scripts/lib/published.ts';
import { readState, writeState } from '../../src/figure/link';
import { describe } from '../../src/figure/manifest';
import { filesOf } from '../../src/papers/paths';

const definitions = import.meta.glob('../../src/papers/*/figures/*.figure.ts', {
  eager: true,
  import: 'default',
});
const figure = (id) => definitions[`../..${filesOf(id)[0]}`];
const manifest = Object.entries(definitions).map(([path, definition]) =>
  describe(path.replace(/.*\/papers\/|figures\/|\.figure\.ts$/g, ''), definition),
);

test('`npm run names` has recorded every name and every readout', () => {
  const recorded = new Set(publishedLines());
  expect(manifest.flatMap(nameLines).filter((line) => !recorded.has(line))).toEqual([]);
  expect(manifest.flatMap(unrecorded)).toEqual([]);
});

test('every record of readouts has a file of claims, which is where it is checked', () => {
  const files = readdirSync(READOUTS).map((file) => file.replace('.txt', '.claims.test.js'));
  expect(files.filter((file) => !existsSync(`test/papers/${file}`))).toEqual([]);
});

test('parts and beats keep their names', () => {
  const current = new Set(manifest.flatMap(nameLines));
  const recorded = publishedLines().filter((line) => /^(part|beat) /.test(line));
  expect(recorded.filter((line) => !current.has(line))).toEqual([]);
});

test('parameters keep their names, kinds and options', () => {
  for (const [id, name, kind] of published('parameter'))
    expect(figure(id)?.params[name]?.kind, `${id} ${name}`).toBe(kind);
  for (const [id, name, option] of published('option'))
    expect(figure(id).params[name].options, `${id} ${name}`).toContain(option);
});

test('readouts keep their names', () => {
  for (const [id, name] of published('readout'))
    expect(Object.keys(figure(id).readouts), id).toContain(name);
});

test('presets keep their names, and a link that was shared from one opens whole', () => {
  for (const [id, name, state] of published('preset')) {
    expect(readState(figure(id), `preset=${name}`).problems, id).toEqual([]);
    const { values, problems } = readState(figure(id), state);
    expect(problems, id).toEqual([]);
    expect(writeState(figure(id), values).split('&'), id).toEqual(
      expect.arrayContaining(state.split('&')),
    );
  }
});

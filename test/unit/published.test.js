// Every name in test/published.txt still works. Its addresses are checked in the built site.
import { expect, test } from 'vitest';
import { readState, writeState } from '../../src/figure/link';
import { filesOf } from '../../src/papers/paths';
import { published } from '../published';

const definitions = import.meta.glob('../../src/papers/*/figures/*.figure.ts', {
  eager: true,
  import: 'default',
});
const figure = (id) => definitions[`../..${filesOf(id)[0]}`];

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

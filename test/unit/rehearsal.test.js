import { mount, unmount } from 'svelte';
import { beforeEach, expect, test, vi } from 'vitest';
import { rehearsal } from '../../src/article/rehearsal';

vi.mock('svelte', () => ({ mount: vi.fn(), unmount: vi.fn() }));
vi.mock('../../src/figure/Frame.svelte', () => ({ default: {} }));
vi.stubGlobal('document', { createElement: () => ({}) });
beforeEach(() => void vi.clearAllMocks());

/** A story of four beats, of which those in `known` have their results. */
const storyWith = (known) => ({
  story: { beats: ['a', 'b', 'c', 'd'] },
  understudy: (beat) => (known.has(beat) ? { beat } : undefined),
});
const drawn = () => mount.mock.calls.map(([, { props }]) => props.figure.beat);

test('each later beat is drawn once, in an idle spell of its own, when its result is in', () => {
  const spells = [];
  vi.stubGlobal('window', { requestIdleCallback: (work) => spells.push(work) });
  const idle = () => {
    while (spells.length) spells.shift()();
  };
  const known = new Set([0, 1, 3]);
  const rehearse = rehearsal(storyWith(known));

  rehearse();
  expect(drawn()).toEqual([]);
  spells.shift()();
  expect(drawn()).toEqual([1]);
  rehearse();
  idle();
  expect(drawn()).toEqual([1, 3]);

  known.add(2);
  rehearse();
  idle();
  expect(drawn()).toEqual([1, 3, 2]);
  expect(unmount).toHaveBeenCalledTimes(3);
  rehearse();
  expect(spells).toEqual([]);
});

test('a browser without idle spells rehearses nothing', () => {
  vi.stubGlobal('window', {});
  rehearsal(storyWith(new Set([1])))();
  expect(drawn()).toEqual([]);
});

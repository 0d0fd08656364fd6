import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Figure } from '../../src/figure/figure.svelte';
import { number, view } from '../../src/figure/params';
import { clicker } from '../../src/figure/teaching';

const count = { label: 'Count', default: 1, min: 0, max: 99 };
const define = (extra) => ({
  params: { n: number(count), zoom: view(number(count)) },
  presets: [1, 2, 3].map((n) => ({ name: `n${n}`, values: { n } })),
  compute: vi.fn(({ n }) => (n === 13 ? JSON.parse('unlucky') : n * 10)),
  measure: (result, { n, zoom }) => ({ result, n, zoom }),
  ...extra,
});

/** A figure whose workers answer only when told to. */
function withWorkers(extra) {
  const workers = [];
  const spawn = () => {
    const worker = {
      jobs: [],
      postMessage: ({ values, entries }) => {
        worker.jobs.push(values.n);
        worker.entries = entries;
      },
      terminate: vi.fn(),
    };
    worker.finish = () => worker.onmessage({ data: { result: worker.jobs.at(-1) * 10 } });
    workers.push(worker);
    return worker;
  };
  const figure = new Figure(define({ worker: true, ...extra }), { shipped: 10, spawn });
  const ask = (n) => {
    figure.set({ n });
    vi.advanceTimersByTime(125);
  };
  return { figure, workers, ask };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a view parameter never reruns the model', () => {
  const figure = new Figure(define());
  figure.set({ zoom: 500 });
  expect(figure.scene).toEqual({ result: 10, n: 1, zoom: 99 });
  expect(figure.definition.compute).toHaveBeenCalledTimes(1);
});

test('a model that throws leaves the last scene, and the next good value recovers', () => {
  const figure = new Figure(define());
  figure.set({ n: 13 });
  expect([figure.status, figure.scene.result]).toEqual(['error', 10]);
  figure.set({ n: 2 });
  expect([figure.status, figure.scene.result]).toEqual(['ready', 20]);
});

test('of the requests made while a worker is busy, only the last runs', () => {
  const { figure, workers, ask } = withWorkers();
  [2, 3, 4].forEach(ask);
  figure.set({ zoom: 7 });
  expect([figure.status, figure.scene]).toEqual(['busy', { result: 10, n: 1, zoom: 7 }]);
  workers[0].finish();
  expect([figure.status, figure.scene.n]).toEqual(['busy', 2]);
  workers[0].finish();
  expect([figure.status, figure.scene.result, workers[0].jobs]).toEqual(['ready', 40, [2, 4]]);
  expect(figure.definition.compute).not.toHaveBeenCalled();
});

test('a model starts at once, and a drag does not abandon it or redraw meanwhile', () => {
  const { figure, workers } = withWorkers();
  const { scene } = figure;
  for (let n = 20; n < 60; n++) {
    figure.set({ n });
    vi.advanceTimersByTime(30);
  }
  expect(workers.map(({ jobs }) => jobs)).toEqual([[20]]);
  expect(figure.scene).toBe(scene);
});

test('what a worker has trained outlives it, and reaches another figure’s worker', () => {
  const [one, other] = [withWorkers(), withWorkers()];
  one.ask(2);
  one.workers[0].onmessage({ data: { entry: ['model 2', [0.5]] } });
  other.ask(3);
  one.figure.cancel();
  one.ask(4);
  expect(one.workers[0].terminate).toHaveBeenCalled();
  expect(other.workers[0].terminate).not.toHaveBeenCalled();
  for (const worker of [one.workers[1], other.workers[0]])
    expect(worker.entries).toEqual([['model 2', [0.5]]]);
  other.workers[0].finish();
  other.ask(5);
  expect(other.workers[0].entries).toEqual([]);
});

const beats = [2, 3, 4].map((n) => ({ name: `b${n}`, values: { n }, show: [] }));

test('a story’s later beats are computed ahead, unseen, and then show at once', () => {
  const { figure, workers } = withWorkers({ beats });
  figure.perform(0);
  for (const _ of beats) workers[0].finish();
  expect([figure.status, figure.scene.n, workers[0].jobs]).toEqual(['ready', 2, [2, 3, 4]]);
  figure.perform(2);
  expect([figure.status, figure.scene.result]).toEqual(['ready', 40]);
});

test('reaching a beat that is being computed does not start it again', () => {
  const { figure, workers } = withWorkers({ beats });
  figure.perform(0);
  workers[0].finish();
  figure.perform(1);
  vi.runAllTimers();
  workers[0].finish();
  expect([figure.status, figure.scene.n, workers.length]).toEqual(['ready', 3, 1]);
  expect(workers[0].jobs).toEqual([2, 3, 4]);
});

test('the reader’s own change goes before the beats to come, which are then taken up again', () => {
  const { figure, workers } = withWorkers({ beats });
  figure.perform(0);
  workers[0].finish();
  figure.set({ n: 9 });
  vi.runAllTimers();
  workers[1].finish();
  expect([figure.status, figure.scene.n, workers[1].jobs]).toEqual(['ready', 9, [9, 3]]);
});

test('a quick model follows a drag that never pauses', () => {
  const { figure, workers, ask } = withWorkers();
  ask(2);
  workers[0].finish();
  for (const n of [3, 4, 5]) {
    figure.set({ n });
    vi.advanceTimersByTime(8);
    workers[0].finish();
    expect(figure.scene.n).toBe(n);
  }
});

test('cancelling goes back to what is on show, and keeps a change of view', () => {
  const { figure, workers, ask } = withWorkers();
  ask(2);
  figure.set({ zoom: 7 });
  figure.cancel();
  expect([figure.status, figure.values]).toEqual(['ready', { n: 1, zoom: 7 }]);
  expect(workers[0].terminate).toHaveBeenCalled();
});

test('a job that fails after it was superseded does not stop the next', () => {
  const { figure, workers, ask } = withWorkers();
  ask(2);
  figure.set({ n: 3 });
  workers[0].onmessage({ data: { error: 'no luck' } });
  expect(figure.status).toBe('busy');
  vi.runAllTimers();
  workers[1].finish();
  expect([figure.status, figure.scene.result]).toEqual(['ready', 30]);
});

test('a slow job is abandoned for a newer one, and its late answer is ignored', () => {
  const { figure, workers, ask } = withWorkers();
  [2, 3].forEach(ask);
  vi.runAllTimers();
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].finish();
  workers[0].finish();
  expect([figure.status, figure.scene.result]).toEqual(['ready', 30]);
});

test('Reset is immediate, and a job still running cannot undo it', () => {
  const { figure, workers, ask } = withWorkers();
  ask(2);
  figure.reset();
  workers[0].finish();
  expect([figure.status, figure.scene.result]).toEqual(['ready', 10]);
});

test('after a worker fails, a retry starts a fresh one', () => {
  const { figure, workers, ask } = withWorkers();
  ask(2);
  workers[0].onmessage({ data: { error: 'no luck' } });
  expect([figure.status, figure.failure]).toEqual(['error', 'no luck']);
  figure.refresh();
  vi.runAllTimers();
  workers[1].finish();
  expect([figure.status, figure.scene.result]).toEqual(['ready', 20]);
});

test('a state that is no preset is a stop of its own, before the presets', () => {
  const figure = new Figure(define());
  figure.open('n=50');
  const step = clicker(figure);
  const walk = (...directions) => directions.map((to) => step(to) && figure.values.n);
  expect(walk(-1, 1, -1, -1, 1, 1, 1, 1)).toEqual([false, 1, 50, false, 1, 2, 3, false]);
});

test('a clicker carries on from the last preset shown, and says when there are no more', () => {
  const figure = new Figure(define());
  const step = clicker(figure);
  figure.open('');
  expect([step(-1), step(1), figure.values.n]).toEqual([false, true, 2]);
  figure.set({ n: 50 });
  expect([step(1), figure.values.n, step(1)]).toEqual([true, 3, false]);
});

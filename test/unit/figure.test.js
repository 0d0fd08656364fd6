import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Figure } from '../../src/figure/figure.svelte';
import { number, view } from '../../src/figure/params';
import { presetStepper } from '../../src/figure/teaching';

const count = { label: 'Count', default: 1, min: 0, max: 99 };
const define = (extra) => ({
  params: { n: number(count), zoom: view(number(count)) },
  presets: [1, 2, 3].map((n) => ({ name: `n${n}`, values: { n } })),
  compute: vi.fn(({ n }) => (n === 13 ? JSON.parse('unlucky') : n * 10)),
  measure: (result, { n, zoom }) => ({ result, n, zoom }),
  ...extra,
});

/** A figure whose workers answer only when told to. */
function withWorkers() {
  const workers = [];
  const spawn = () => {
    const worker = { jobs: [], postMessage: ({ n }) => worker.jobs.push(n), terminate: vi.fn() };
    worker.finish = () => worker.onmessage({ data: { result: worker.jobs.at(-1) * 10 } });
    workers.push(worker);
    return worker;
  };
  const figure = new Figure(define({ worker: true }), 10, spawn);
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

test('a slow model waits for a drag to settle, and nothing is redrawn meanwhile', () => {
  const { figure, workers, ask } = withWorkers();
  const { scene } = figure;
  for (const n of [2, 3, 4]) figure.set({ n });
  ask(5);
  expect(workers.map(({ jobs }) => jobs)).toEqual([[5]]);
  expect(figure.scene).toBe(scene);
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

test('a clicker carries on from the last preset shown, and says when there are no more', () => {
  const figure = new Figure(define());
  const step = presetStepper(figure);
  figure.open('');
  expect([step(-1), step(1), figure.values.n]).toEqual([false, true, 2]);
  figure.set({ n: 50 });
  expect([step(1), figure.values.n, step(1)]).toEqual([true, 3, false]);
});

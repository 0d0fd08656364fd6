import { sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { addOuter, addScaled, dot, filled, multiply, softmax, zeros } from '../../src/math/linear';
import { stream } from '../../src/math/random';
import { svd } from '../../src/math/svd';
import {
  candidateRows,
  channelOf,
  channels,
  componentOf,
  integratedGradients,
  omega,
  SIDES,
  threshold,
  total,
  trace,
  without,
} from '../../src/papers/acc-circuits/model/acc';
import { attend, HEAD_SIZE, WIDTH } from '../../src/papers/acc-circuits/model/attention';
import { decoys, edgesOf } from '../../src/papers/acc-circuits/model/circuit';
import { componentOutputs } from '../../src/papers/acc-circuits/model/components';
import { LINK_NAMES } from '../../src/papers/acc-circuits/marks/labels';
import {
  example,
  LAST,
  places,
  randomPrompt,
  wordsOf,
} from '../../src/papers/acc-circuits/model/prompts';
import { jaccardDistance, stopAt, SURVEY } from '../../src/papers/acc-circuits/model/survey';
import {
  buildModel,
  taskLoss,
  warmUpLoss,
  weightsOf,
} from '../../src/papers/acc-circuits/model/training';
import { forward, mainHead } from '../../src/papers/acc-circuits/model/transformer';
import { cutWires, sentBy } from '../../src/papers/acc-circuits/model/wires';
import { listen, OMEGA, TOKENS } from '../../src/papers/acc-circuits/model/channels';
import { outcomeOf, SEATINGS, swapSeats } from '../../src/papers/acc-circuits/model/seats';
import { lineUp } from '../../src/papers/acc-circuits/marks/wiring';
import { expectClose, expectGradient } from '../helpers';

/** The identities hold for any weights, so these are random. */
function setUp(seed) {
  const random = stream(seed, 'checks');
  const model = buildModel((spread) => random.normal(0, 1.5 * spread));
  const prompt = randomPrompt(random);
  const pass = forward(model, prompt);
  return { random, model, prompt, pass, outputs: componentOutputs(model, pass) };
}

test('there are 3,768 weights and 136 candidates', () => {
  expect(Object.values(weightsOf(buildModel(() => 0))).flat()).toHaveLength(3768);
  expect(new Set(LINK_NAMES).size).toBe(136);
});

test('the example reads as the article says, and a clash of names is resolved', () => {
  expect(wordsOf(example()).join(' ')).toBe('start Ann and Bob met then Bob borrowed');
  expect(example('Fay', 'Fay').names).toEqual([5, 0]);
});

test.each([warmUpLoss, taskLoss])('the gradient of %o matches finite differences', (loss) => {
  const { random, model, prompt } = setUp(1);
  const [gradient, scratch] = filled(2, () => buildModel(() => 0));
  loss(model, prompt, gradient);
  // Random directions through each array test all of its entries in a few evaluations.
  for (const [name, values] of Object.entries(weightsOf(model))) {
    for (const direction of filled(3, () => values.map(() => random.normal()))) {
      const at = { t: [0] };
      const lossAlong = () => {
        addScaled(values, direction, at.t[0]);
        const value = loss(model, prompt, scratch);
        addScaled(values, direction, -at.t[0]);
        return value;
      };
      expectGradient(lossAlong, at, { t: [dot(weightsOf(gradient)[name], direction)] }, 1e-4);
    }
  }
});

test('credit goes to the rows that change the contest', () => {
  const rows = [
    [2, 0, 0],
    [3, 3, 3],
    [0, -1, -1],
  ];
  expectClose(integratedGradients(rows, 0), [0.3841, 0, 0.192], 1e-4);
  const { signals, attention } = trace(rows, 0, threshold(3));
  expect(signals).toEqual([0]);
  expectClose(attention, [0.9094, 0.5761], 1e-4);
});

test('two channels, by hand', () => {
  const x = [-0.2, 0.4];
  const { channels, scores } = listen(x, []);
  expect(channels).toEqual([
    { sigma: 10, u: [0.6, 0.8], v: [1, 0], asks: 0.2, answers: [1, 1, 0], row: [2, 2, 0] },
    { sigma: 5, u: [-0.8, 0.6], v: [0, 1], asks: 0.4, answers: [1, -1, 0], row: [2, -2, 0] },
  ]);
  expect(scores).toEqual([4, 0, 0]);
  expect(multiply(OMEGA, TOKENS[0].y)).toEqual([2, 11]);
  const onAnn = [[], [0], [1]].map((muted) => listen(x, muted).attention[0]);
  expectClose(onAnn, [0.9647, 0.8668, 0.4683], 1e-4);
});

test('the two channels give xᵀΩy for any x', () => {
  const random = stream(1, 'arrows');
  for (const x of filled(20, () => filled(2, () => random.normal())))
    expectClose(
      listen(x, []).scores,
      TOKENS.map(({ y }) => dot(x, multiply(OMEGA, y))),
    );
});

test('“former” and “latter” name the borrower’s place', () => {
  expect([0, 1, 5].map((i) => wordsOf(SEATINGS[i]).slice(1).join(' '))).toEqual([
    'Ann and Bob met then Bob borrowed',
    'Ann and Bob met then latter borrowed',
    'Bob and Ann met then former borrowed',
  ]);
});

test('a swap is judged by who wins it, if the lender was ahead before', () => {
  const light = (first, second) => [0, first, 0, second];
  const judged = (before, after) => outcomeOf(example(), { before, after });
  expect(judged(light(0.9, 0.1), light(0.1, 0.9))).toBe('person');
  expect(judged(light(0.9, 0.1), light(0.9, 0.1))).toBe('seat');
  expect(judged(light(0.1, 0.9), light(0.1, 0.9))).toBe('lost');
});

test('Jaccard distance is the share of members in only one set', () => {
  expect(jaccardDistance(new Set([1, 2, 3]), new Set([2, 3, 4]))).toBe(0.5);
  expect(jaccardDistance(new Set(), new Set())).toBe(0);
});

describe.each([1, 2, 3, 4])('random model %i', (seed) => {
  const { random, model, prompt, pass, outputs } = setUp(seed);
  const [head, xs, look] = [model.layers[1][0], pass.inputs[1], pass.second[0]];
  const source = look.attention.indexOf(Math.max(...look.attention));
  const rowsOf = (side, of = head) => candidateRows(of, xs, outputs, side);

  test('Ω has rank 8, and its channels rebuild it', () => {
    expect(svd(omega(head), WIDTH)[HEAD_SIZE].sigma).toBeLessThan(1e-10);
    const rebuilt = zeros(WIDTH * WIDTH);
    for (const { sigma, u, v } of channels(head))
      addOuter(
        rebuilt,
        u.map((value) => sigma * value),
        v,
      );
    expectClose(rebuilt, omega(head), 1e-10);
  });

  test('a change of basis inside the head changes neither Ω nor the trace', () => {
    // A product of shears, each undone on the keys by its inverse transpose.
    const [Q, K] = [head.Q.slice(), head.K.slice()];
    for (let i = 0; i < HEAD_SIZE; i++) {
      const [j, shear] = [(i + 3) % HEAD_SIZE, random.normal()];
      for (let c = 0; c < WIDTH; c++) {
        Q[i * WIDTH + c] += shear * Q[j * WIDTH + c];
        K[j * WIDTH + c] -= shear * K[i * WIDTH + c];
      }
    }
    const twin = { ...head, Q, K };
    expectClose(omega(twin), omega(head), 1e-10);
    for (const side of SIDES)
      expect(trace(rowsOf(side, twin), source, 0.15).signals).toEqual(
        trace(rowsOf(side), source, 0.15).signals,
      );
  });

  test.each(SIDES)('%s rows add up to the scores, and their credit to the gain', (side) => {
    const rows = rowsOf(side);
    expectClose(total(rows), look.scores);
    expectClose([sum(integratedGradients(rows, source))], [look.attention[source] - 1 / 8], 0.005);
    expectClose(
      softmax(without(rows, [...rows.keys()])),
      filled(8, () => 1 / 8),
    );
  });

  test.each(SIDES)('a %s trace stops at the first step under τ', (side) => {
    const rows = rowsOf(side);
    const deepest = trace(rows, source, 0.15);
    for (const tau of [0.15, threshold(8), 0.6]) {
      const found = trace(rows, source, tau);
      for (let n = 0; n <= found.signals.length; n++)
        expect(softmax(without(rows, found.signals.slice(0, n)))[source] < tau).toBe(
          n === found.signals.length,
        );
      expect(stopAt(deepest, tau)).toEqual(found);
    }
  });

  test('removing a destination row is removing its vector from the query’s input', () => {
    const rows = rowsOf('destination');
    for (const id of filled(10, () => random.integer(rows.length))) {
      const { u } = channels(head)[channelOf(id)];
      const x = xs[LAST].slice();
      addScaled(x, u, -dot(outputs[componentOf(id)][LAST], u));
      const { wanted } = attend(head, xs.with(LAST, x), LAST);
      expectClose(
        xs.map((key) => dot(wanted, key)),
        without(rows, [id]),
      );
    }
  });

  test('cutting a wire is removing all of its candidates', () => {
    const main = mainHead(pass, prompt);
    const rows = rowsOf('destination', model.layers[1][main]);
    const { repeat, lender } = places(prompt);
    const from = (...components) =>
      [...rows.keys()].filter((id) => components.includes(componentOf(id)));
    const [intact, name, word] = [[], ['name'], ['word']].map((cut) =>
      cutWires(model, prompt, cut),
    );
    expectClose(intact.attention, pass.second[main].attention);
    expectClose(name.attention, softmax(without(rows, from(1 + repeat, 9 + repeat))));
    expectClose([edgesOf(rows, lender, from(0))[0].weight], [intact.onLender - word.onLender]);
  });

  test('the wires add up to the last list, and a whole frozen query is the head’s own', () => {
    expectClose(total(Object.values(sentBy(model, prompt, pass))), xs[LAST]);
    const { before } = swapSeats(model, prompt, stream(seed, 'decoys')).attention.whole;
    expectClose(before, pass.second[mainHead(pass, prompt)].attention);
  });

  test('decoys keep the components and change the channels', () => {
    const signals = [0, 3, 57];
    const control = decoys(signals, random);
    expect(control.map(componentOf)).toEqual([0, 0, 7]);
    expect(new Set([...signals, ...control]).size).toBe(6);
  });
});

test('the six diagrams hold the picked sentence, and differ only as their title says', () => {
  const style = (i) => ['order', 'template', 'language'].map((key) => SURVEY[i][key]);
  SURVEY.forEach((_, picked) => {
    const byName = lineUp(picked, 'names');
    expect(byName).toContain(picked);
    expect(byName.map((i) => SURVEY[i].names[0])).toEqual([0, 1, 2, 3, 4, 5]);
    for (const i of byName) expect(style(i)).toEqual(style(picked));
    ['order', 'template', 'language'].forEach((grouping, k) => {
      const six = lineUp(picked, grouping);
      expect(six).toContain(picked);
      six.forEach((i, place) => {
        expect(style(i)).toEqual(style(picked).with(k, place < 3 ? 0 : 1));
        expect(SURVEY[i].names).toEqual(SURVEY[six[place % 3]].names);
      });
    });
  });
});

import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { renderPlot } from '../../src/charts/plot';
import { reportedPlot } from '../../src/charts/reported-plot';

function draw(options) {
  const panel = reportedPlot({ x: { domain: [0, 10], axis: null, grid: false }, ...options });
  const { document } = parseHTML(renderPlot(panel));
  const anchorOf = (words) =>
    [...document.querySelectorAll('text')]
      .find(({ textContent }) => textContent === words)
      .parentElement.getAttribute('text-anchor');
  return { label: panel.label, anchorOf };
}

test('a row is read out with its interval', () => {
  const rows = [
    { name: 'A', value: 4, interval: [3, 6] },
    { name: 'B', value: 2 },
  ];
  expect(draw({ rows }).label).toBe('A: 4 (3 to 6). B: 2.');
});

test('a pair’s numbers point away from each other, whichever is ahead', () => {
  const { label, anchorOf } = draw({
    rows: [
      { name: 'A', value: 7, baseline: 3 },
      { name: 'B', value: 2, baseline: 5 },
    ],
    pair: { method: 'new', baseline: 'old' },
  });
  expect(label).toBe('A: new 7, old 3. B: new 2, old 5.');
  expect(['3', '7', '2', '5'].map(anchorOf)).toEqual(['end', 'start', 'end', 'start']);
});

import { fixed } from '../../../charts/format';
import type { PlotPanel } from '../../../charts/plot';
import { reportedPlot } from '../../../charts/reported-plot';

const ENCODERS = { t5: 'sentence-T5', e5: 'e5-large', bge: 'BGE-large', mpnet: 'mpnet-base' };
const TESTS = { hard: 'On trick questions', natural: 'On real votes' };

export function encoders(reported: (key: string) => number): PlotPanel[] {
  return Object.entries(TESTS).map(([test, title]) =>
    reportedPlot({
      title,
      rows: Object.entries(ENCODERS).map(([key, name]) => ({
        name,
        value: reported(`${key}-${test}-tuned`),
        baseline: reported(`${key}-${test}-base`),
      })),
      pair: { method: 'after', baseline: 'before' },
      format: fixed(1),
      height: 200,
      marginLeft: 108,
      x: { domain: [0, 100], ticks: [0, 50, 100], grid: false, label: '% right; 50 is chance' },
      y: { tickPadding: 26 },
    }),
  );
}

// The lab as a Jupyter notebook that needs nothing but Python.
import { publicUrl } from '../../article/address';
import { creditOf, type Paper } from '../../article/papers';
import checks from '../lab/checks.py?raw';
import { examOf, stubOf } from '../lab/exam';
import type { Lab } from '../lab/lab';
import { plainTex } from '../markdown';

const SEEDED = 60;

export function notebookOf(paper: Paper, lab: Lab): object {
  const exam = examOf(lab, SEEDED);
  const article = publicUrl(`papers/${paper.id}/`);
  const source = article ? `[${paper.data.title}](${article})` : `“${paper.data.title}”`;
  const text = (id: string, source: string): object => ({
    id,
    cell_type: 'markdown',
    metadata: {},
    source,
  });
  const code = (id: string, source: string, folded = false): object => ({
    id,
    cell_type: 'code',
    metadata: folded ? { jupyter: { source_hidden: true } } : {},
    execution_count: null,
    outputs: [],
    source,
  });
  return {
    nbformat: 4,
    nbformat_minor: 5,
    metadata: {
      kernelspec: { name: 'python3', display_name: 'Python 3', language: 'python' },
      language_info: { name: 'python' },
    },
    cells: [
      text('task', `# ${lab.title}\n\nThe lab for ${source}.\n\n${plainTex(lab.task)}`),
      code('stub', stubOf(lab).trimEnd()),
      text(
        'about-checks',
        `## Check it\n\nRun the next two cells. They compare your function with the article’s model on ${exam.cases.length} cases, and stop at the smallest that differs.`,
      ),
      // A string in JSON is a string in Python too.
      code(
        'checks',
        `${checks}\n\nEXAM = json.loads(${JSON.stringify(JSON.stringify(exam))})`,
        true,
      ),
      code('check', `check(${exam.name}, EXAM)`),
      text('credit', `${creditOf(paper)}.`),
    ],
  };
}

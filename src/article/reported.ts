import type { Reported, Reports } from '../math/reported';
import { fileOf, pick, type Paper } from './papers';

const modules = import.meta.glob<Reports>('/src/papers/*/reported.ts', {
  import: 'reported',
  eager: true,
});

/** The numbers in a paper's reported.ts, with any in its front matter. */
export function reportsOf(paper: Paper): Reports {
  const file = `src/papers/${paper.id}/reported.ts`;
  const declared = modules[`/${file}`] ?? {};
  const twice = Object.keys(paper.data.reported).find((key) => Object.hasOwn(declared, key));
  if (twice) throw new Error(`${fileOf(paper)}: reported key "${twice}" is also in ${file}.`);
  return { ...declared, ...paper.data.reported };
}

export function reportedOf(paper: Paper, key: string): Reported {
  const reports = reportsOf(paper);
  return reports[pick(key, Object.keys(reports), 'reported key', fileOf(paper))];
}

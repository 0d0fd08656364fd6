import { expect, test } from 'vitest';
import { explainerEntry, paperEntry } from '../../src/site/bibtex';

test('a paper’s entry escapes its title, and links only to the paper itself', () => {
  const links = [{ url: 'https://github.com/a/b' }, { url: 'https://arxiv.org/abs/1' }];
  const paper = { title: 'L∞ & 50% of A–B', authors: ['A One', 'B Two'], links };
  expect(paperEntry('x', { paper }, 'NeurIPS 2026')).toBe(`@inproceedings{x-paper,
  title = {{L$\\infty$ \\& 50\\% of A--B}},
  author = {A One and B Two},
  booktitle = {NeurIPS 2026},
  year = {2026},
  url = {https://arxiv.org/abs/1},
}`);
});

test('what is unknown is said to be, and nothing stands in for it', () => {
  const entry = paperEntry(
    'x',
    { paper: { title: null, authors: null, links: [] } },
    'NeurIPS 2026',
  );
  expect(entry).toContain('note = {Incomplete: title and authors unknown}');
  expect(entry).not.toMatch(/^ {2}(title|author|url) /m);
  expect(explainerEntry('x', { title: 'T', revised: new Date('2026-12-25') })).not.toContain('url');
});

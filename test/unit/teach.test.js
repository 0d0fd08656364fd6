import { csvParseRows } from 'd3-dsv';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { parseSiteUrl } from '../../src/build/site-url';
import { rootFor } from '../../src/teach/addresses';
import { toCsv } from '../../src/teach/csv';
import { qrModules } from '../../src/teach/qr';
import { PLATFORMS } from '../../src/teach/snippets';

test('CSV keeps formulas as text and numbers as numbers', () => {
  const rows = [
    ['=1+1', -2.5],
    ['+1', 1e-7],
    [' -1', 0],
    ['@SUM(A1)', 3],
    ['\tx', 4],
    ['a,"b"\nc', 5],
  ];
  expect(csvParseRows(toCsv({ columns: ['=name', 'κ'], rows }).slice(1))).toEqual([
    ["'=name", 'κ'],
    ["'=1+1", '-2.5'],
    ["'+1", '1e-7'],
    ["' -1", '0'],
    ["'@SUM(A1)", '3'],
    ["'\tx", '4'],
    ['a,"b"\nc', '5'],
  ]);
});

test('a code has a four-module margin, and level M’s size', () => {
  const modules = qrModules('x'.repeat(62));
  expect(modules).toHaveLength(33 + 8);
  expect([...modules.slice(0, 4), ...modules.slice(-4)].flat()).not.toContain(true);
});

const embedding = {
  title: 'A "title" <script>',
  page: 'https://a.example/embed/#x=1&y=2',
  slide: 'https://a.example/embed/?mode=slide#x=1&y=2',
  link: 'https://a.example/papers/#f?x=1&y=2',
  height: 640,
};

test.each(PLATFORMS.filter(({ name }) => name !== 'Jupyter'))(
  'the $name snippet has a title, a height, a link and no script',
  ({ name, snippet }) => {
    const { document } = parseHTML(`<html><body>${snippet(embedding)}</body></html>`);
    const iframe = document.querySelector('iframe');
    expect(document.querySelector('script')).toBeNull();
    expect(iframe.getAttribute('title')).toBe(embedding.title);
    expect(iframe.getAttribute('src')).toBe(
      /reveal|Quarto|Slidev/.test(name) ? embedding.slide : embedding.page,
    );
    expect(Number(iframe.getAttribute('height'))).toBeGreaterThan(400);
    expect(iframe.hasAttribute('data-external')).toBe(name === 'Quarto');
    expect(document.querySelector('a').getAttribute('href')).toBe(embedding.link);
  },
);

test('the Jupyter snippet quotes its strings', () => {
  const code = PLATFORMS.find(({ name }) => name === 'Jupyter').snippet(embedding);
  expect(code).toContain(`IFrame("${embedding.page}", width="100%", height=640`);
  expect(code).toContain('"title=\\"A &quot;title&quot; &lt;script&gt;\\""');
});

const PUBLIC = 'https://example.org/site/';
test.each([
  ['https://example.org/site/papers/dial/', '', PUBLIC, false],
  ['http://hall.example:4321/site/embed/a/b/', PUBLIC, 'http://hall.example:4321/site/', false],
  ['http://localhost:4321/site/papers/dial/', PUBLIC, PUBLIC, false],
  ['http://localhost:4321/site/papers/dial/', '', 'http://localhost:4321/site/', true],
  ['http://127.0.0.2/site/', '', 'http://127.0.0.2/site/', true],
  ['http://[::1]/site/cards/', '', 'http://[::1]/site/', true],
  ['https://course.example/files/figure.html', PUBLIC, PUBLIC, false],
  ['https://course.example/files/figure.html', '', '', true],
  ['file:///figure.html', PUBLIC, PUBLIC, false],
  ['file:///figure.html', '', '', true],
])('at %s with SITE_URL %j, links start at %j', (here, siteUrl, url, warns) => {
  const root = rootFor({ here, base: '/site/', siteUrl });
  expect([root.url, 'warning' in root]).toEqual([url, warns]);
});

test('SITE_URL splits into an origin and a base', () => {
  expect(parseSiteUrl('')).toEqual({ base: '/' });
  expect(parseSiteUrl('https://example.org')).toEqual({ site: 'https://example.org', base: '/' });
  expect(parseSiteUrl(' https://example.org/a/b ')).toEqual({
    site: 'https://example.org',
    base: '/a/b/',
  });
});

test.each([
  'example.org',
  'ftp://example.org',
  'https://',
  'https:///a',
  'https://a b',
  'https://example.org/?a',
  'https://example.org/#',
  'https://me:pw@example.org',
  'https://example.org/a b',
  'https://example.org//a',
])('SITE_URL %j is refused by name', (text) =>
  expect(() => parseSiteUrl(text)).toThrow(`SITE_URL is "${text}"`),
);

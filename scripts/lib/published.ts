// What must keep working: names in test/published, and the numbers behind links in test/readouts.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { Entry } from '../../src/figure/manifest.ts';

export const NAMES = 'test/published';
export const READOUTS = 'test/readouts';

const SEEDS = [11, 12, 13];
/** Files that only the site's own pages name. */
const INTERNAL =
  /^(_astro|pagefind|figures|python)\/.*\.(?!html)\w+$|^(sw\.js|offline\.json)$|\/drawing-\d+\.svg$/;

export const linesIn = (file: string): string[] =>
  existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/).filter(Boolean) : [];

/** Every paper's lines, and the site's. */
export const publishedLines = (): string[] =>
  readdirSync(NAMES).flatMap((file) => linesIn(`${NAMES}/${file}`));

/** The lines of one kind, each as its other words. */
export const published = (kind: string): string[][] =>
  publishedLines()
    .map((line) => line.split(' '))
    .flatMap(([first, ...rest]) => (first === kind ? [rest] : []));

/** The lines for a built site's files. */
export const addressLines = (files: string[]): string[] =>
  files
    .filter((path) => !INTERNAL.test(path))
    .map((path) => `address /${path.replace(/index\.html$/, '')}`);

/** The slides of a ready-made deck that a lecture's link may name, besides beats and presets. */
export function slideLines(folder: string, slug: string): string[] {
  const page = readFileSync(`${folder}/papers/${slug}/slides/index.html`, 'utf8');
  return [...page.matchAll(/"ref":"([^"?]+)\?(?!beat=|preset=)([^"]+)"/g)].map(
    ([, owner, name]) => `slide ${owner} ${name}`,
  );
}

type Named = Entry & { parts?: { name: string }[]; beats?: { name: string }[] };

export const nameLines = ({ id, params, presets, readouts, parts, beats }: Named): string[] => [
  ...params.flatMap(({ name, kind, options = [] }) => [
    `parameter ${id} ${name} ${kind}`,
    ...options.map((option) => `option ${id} ${name} ${option}`),
  ]),
  ...presets.map(({ name, state }) => `preset ${id} ${name} ${state}`),
  ...readouts.map((name) => `readout ${id} ${name}`),
  ...(parts ?? []).map(({ name }) => `part ${id} ${name}`),
  ...(beats ?? []).map(({ name }) => `beat ${id} ${name}`),
];

/** Readouts by name, for each link. A link is `<figure>?<state>`. */
export type Readouts = Map<string, Record<string, string>>;

export const recordedReadouts = (slug: string): Readouts =>
  new Map(
    linesIn(`${READOUTS}/${slug}.txt`).map((line) => {
      const [link, ...pairs] = line.split(' ');
      return [link, Object.fromEntries(pairs.map((pair) => pair.split('=')))];
    }),
  );

/** Those of a figure's links (its default, presets and a few seeds) that lack a recorded readout. */
export function unrecorded({ id, params, presets, readouts }: Entry): string[] {
  const [slug, figure] = id.split('/');
  const recorded = recordedReadouts(slug);
  const seeds = params.filter(({ kind }) => kind === 'seed');
  return [
    '',
    ...presets.map(({ name }) => `preset=${name}`),
    ...seeds.flatMap(({ name }) => SEEDS.map((seed) => `${name}=${seed}`)),
  ]
    .map((state) => `${figure}?${state}`)
    .filter((link) => readouts.some((name) => !recorded.get(link)?.[name]));
}

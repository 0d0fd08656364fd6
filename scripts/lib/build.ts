// Builds the site, unless a folder already holds what the build would write.
import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fieldOf, select } from '../../src/build/selection.ts';
import { run } from './commands.ts';
import { stop } from './hosting.ts';

const SOURCES = ['src/**', 'content/**', 'public/**', 'public/**/.*', 'astro.config.mjs', '*.json'];
/** The environment variables that a build reads. */
const SETTINGS = ['ONLY', 'DRAFT', 'SITE_URL', 'FEEDBACK_URL', 'NODE_ENV'];
const STAMPS = '.out/stamps';

type Settings = Record<string, string>;

function hashOf(patterns: string[], exclude: string[] = []): string {
  const hash = createHash('sha256');
  const files = globSync(patterns, { exclude, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  for (const file of files.sort()) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

function inputsOf(settings: Settings): string {
  const env = { ...process.env, ...settings };
  const { others } = select(env.ONLY);
  const unread = others.flatMap((slug) => [
    `src/papers/${slug}`,
    `content/papers/${slug}.mdx`,
    `content/practice/${slug}`,
  ]);
  return JSON.stringify([
    process.version,
    SETTINGS.map((name) => env[name] ?? ''),
    others.map((slug) => [slug, fieldOf(slug, 'title')]),
    hashOf(SOURCES, unread),
  ]);
}

const stampOf = (folder: string): string => `${STAMPS}/${encodeURIComponent(folder)}`;

/** The output counts too, since `npm run build` or a person may have changed it. */
const stateOf = (folder: string, inputs: string): string => inputs + hashOf([`${folder}/**`]);

const holds = (folder: string, inputs: string): boolean =>
  existsSync(stampOf(folder)) && readFileSync(stampOf(folder), 'utf8') === stateOf(folder, inputs);

export function build(folder: string, settings: Settings = {}, { force = false } = {}): string {
  try {
    select(settings.ONLY);
  } catch (error) {
    stop((error as Error).message);
  }
  const inputs = inputsOf(settings);
  if (!force && holds(folder, inputs)) {
    console.log(`${folder} is up to date.`);
    return folder;
  }
  run('astro', ['build', '--outDir', folder], {
    ...settings,
    BUILD_NAME: folder.replaceAll('/', '-'),
  });
  // A file saved during the build may or may not be in it.
  if (inputsOf(settings) === inputs) {
    mkdirSync(STAMPS, { recursive: true });
    writeFileSync(stampOf(folder), stateOf(folder, inputs));
  }
  return folder;
}

/**
 * Builds the named papers, or all of them, at the root of a folder of their own under `.out`.
 * A draft looks the same, but has no search, and its embeds are not yet single files.
 */
export function buildInto(
  name: string,
  slugs: string[] = [],
  { draft = false, force = false } = {},
): string {
  const sorted = slugs.toSorted();
  const settings = { ONLY: sorted.join(), DRAFT: draft ? '1' : '', SITE_URL: '' };
  return build(`.out/${[name, ...sorted].join('+')}`, settings, { force });
}

import { expect } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

const SOURCES = [
  'src',
  'public',
  'scripts',
  'content/glossary.yaml',
  'content/paths.yaml',
  'astro.config.mjs',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];
export const ARTICLE = 'content/papers/dial.mdx';

const ADDRESS = /http:\/\/127\.0\.0\.1:\S+(?=\s)/;
const OTHER_PAPERS = /src\/papers\/(?!dial|catalogue|paths)./;
/** A draft has only these pages, and two figures. */
const PAGES = ['src/pages/papers/[slug]/index.astro', 'src/pages/embed'];
const NOT_IN_DRAFT =
  /src\/pages$|figures\/(?!residual-saturation|build-the-bound)[\w-]+\.(figure\.ts|view\.svelte)$/;

/**
 * A copy of the project with one short article, free to be edited and built again. Unless it is
 * `whole` it is a small draft, which builds in a fraction of the time.
 */
export function copyProject(name, { whole = false } = {}) {
  const root = resolve('.out/projects', name);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(`${root}/content/papers`, { recursive: true });
  const wanted = (path) => !OTHER_PAPERS.test(path) && (whole || !NOT_IN_DRAFT.test(path));
  for (const source of [...SOURCES, ...PAGES].filter(existsSync))
    cpSync(source, `${root}/${source}`, { recursive: true, filter: wanted });
  const frontMatter = readFileSync(ARTICLE, 'utf8')
    .split(/^---$/m)[1]
    .replace(/^lead: .*/m, 'lead: residual-saturation')
    .replace(/^cover: .*\n/m, '')
    .replace(/^(related|concepts):\n( .*\n)*/gm, '');
  const settings = {
    ONLY: '',
    SITE_URL: '',
    DRAFT: whole ? '' : '1',
  };
  const optionsWith = (env) => ({ cwd: root, env: { ...process.env, ...settings, ...env } });
  const project = {
    root,
    dist: `${root}/dist`,
    write: (body) => writeFileSync(`${root}/${ARTICLE}`, `---${frontMatter}---\n\n${body}\n`),
    edit: (path, from, to) =>
      writeFileSync(`${root}/${path}`, readFileSync(`${root}/${path}`, 'utf8').replace(from, to)),
    build: (env = {}) =>
      new Promise((done) => {
        execFile('astro', ['build'], optionsWith(env), (error, stdout, stderr) =>
          done({ failed: Boolean(error), output: stdout + stderr }),
        );
      }),
    /** Runs a server while `use` has its address, and a way to read all that it has printed. */
    async serving([command, ...args], env, use) {
      const child = spawn(command, args, optionsWith(env));
      const exited = once(child, 'exit');
      let output = '';
      for (const stream of [child.stdout, child.stderr])
        stream.on('data', (text) => (output += text));
      const printed = () => stripVTControlCharacters(output);
      try {
        await expect.poll(printed, { timeout: 150_000 }).toMatch(ADDRESS);
        await use(ADDRESS.exec(printed())[0], printed);
      } finally {
        child.kill();
        await exited;
      }
    },
  };
  project.write(
    `${'Some words to push the next figure far down the page.\n\n'.repeat(60)}<Figure id="build-the-bound" />`,
  );
  return project;
}

import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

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

/** A copy of the project with one short article, free to be edited and built again. */
export function copyProject(name) {
  const root = resolve('.out/projects', name);
  rmSync(root, { recursive: true, force: true });
  mkdirSync(`${root}/content/papers`, { recursive: true });
  const wanted = (path) => !/src\/papers\/(?!dial|catalogue|paths)./.test(path);
  for (const source of SOURCES.filter(existsSync))
    cpSync(source, `${root}/${source}`, { recursive: true, filter: wanted });
  const frontMatter = readFileSync(ARTICLE, 'utf8')
    .split(/^---$/m)[1]
    .replace(/^lead: .*/m, 'lead: residual-saturation')
    .replace(/^cover: .*\n/m, '')
    .replace(/^related:\n( .*\n)*/m, '');
  const project = {
    root,
    dist: `${root}/dist`,
    write: (body) => writeFileSync(`${root}/${ARTICLE}`, `---${frontMatter}---\n\n${body}\n`),
    edit: (path, from, to) =>
      writeFileSync(`${root}/${path}`, readFileSync(`${root}/${path}`, 'utf8').replace(from, to)),
    build: (env = {}) =>
      new Promise((done) => {
        const options = { cwd: root, env: { ...process.env, ONLY: '', SITE_URL: '', ...env } };
        execFile('astro', ['build'], options, (error, stdout, stderr) =>
          done({ failed: Boolean(error), output: stdout + stderr }),
        );
      }),
  };
  project.write(
    `${'Some words to push the next figure far down the page.\n\n'.repeat(60)}<Figure id="build-the-bound" />`,
  );
  return project;
}

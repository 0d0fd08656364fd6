// The command that the npm package installs, on the site that the other tests use.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { bundleServer } from '../../scripts/lib/bundle.ts';
import { ready } from '../../scripts/lib/site.ts';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';

test('playable-papers serves the site, explains itself, and names a taken port', async ({
  page,
}) => {
  const folder = test.info().outputPath('package');
  await bundleServer(folder);
  symlinkSync(resolve(FOLDER), `${folder}/site`, 'junction');
  const command = `${folder}/playable-papers.mjs`;
  const call = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' });

  const child = spawn(process.execPath, [command], { env: { ...process.env, PORT: '0' } });
  try {
    const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
    await page.goto(`${url}embed/${manifest[0].id}/`);
    await ready(page, manifest[0].id);
    const { port } = new URL(url);
    expect(call('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is taken`),
    });
  } finally {
    child.kill();
  }
  expect(call('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
  expect(call('--port', 'x')).toMatchObject({ status: 1, stderr: expect.stringContaining('"x"') });
  expect(call('--wrong')).toMatchObject({ status: 1, stderr: expect.stringContaining('Usage') });
});

// npm runs this when it packs the project, and when it installs it from a git URL: both need the
// built site. It also runs after an install in this folder, which does not.
import { spawnSync } from 'node:child_process';
import { realpathSync } from 'node:fs';

const { npm_command: command = '', npm_config_local_prefix: project = '.' } = process.env;
const ownInstall =
  !['pack', 'publish'].includes(command) && realpathSync(project) === realpathSync('.');

if (!ownInstall) {
  // Standard output belongs to npm, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, ['scripts/run.mjs', 'node', 'scripts/pack.ts'], {
    stdio: ['ignore', 2, 2],
  });
  process.exit(status ?? 1);
}

// Runs a command under a Node new enough for Astro, with the dependencies installed.
// It has no dependencies of its own, and must itself run on Node 20.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const windows = process.platform === 'win32';
const privateNode = join(root, '.node');
const privateBin = windows ? privateNode : join(privateNode, 'bin');

/** @param {string} version */
function newEnough(version) {
  const [major, minor] = version.replace('v', '').split('.').map(Number);
  return major > 24 || (major === 24 && minor >= 16);
}

function hasPrivateNode() {
  const { stdout } = spawnSync(join(privateBin, 'node'), ['--version'], { encoding: 'utf8' });
  return Boolean(stdout) && newEnough(stdout);
}

/** @returns {string} the folder that holds a suitable `node` */
function findNode() {
  if (newEnough(process.version)) return dirname(process.execPath);
  if (hasPrivateNode()) return privateBin;
  for (const manager of ['micromamba', 'mamba', 'conda']) {
    if (spawnSync(manager, ['--version']).status !== 0) continue;
    console.log(`Node ${process.version} is too old. Installing Node 24 in .node with ${manager}.`);
    const from = ['--override-channels', '-c', 'conda-forge', 'nodejs>=24.16,<25'];
    spawnSync(manager, ['create', '-q', '-y', '-p', privateNode, ...from], { stdio: 'inherit' });
    if (hasPrivateNode()) return privateBin;
  }
  console.error(
    `Playable Papers needs Node 24.16 or newer, and this is ${process.version}.\n` +
      'Install Node 24 from https://nodejs.org (or with `nvm install 24`), or install micromamba,\n' +
      'which lets this command fetch a private copy. Then run the command again.',
  );
  process.exit(1);
}

process.env.PATH = [findNode(), join(root, 'node_modules', '.bin'), process.env.PATH].join(
  delimiter,
);
process.env.ASTRO_TELEMETRY_DISABLED = '1';
/** @type {import('node:child_process').SpawnOptions} */
const options = { cwd: root, stdio: 'inherit', shell: windows };

const stamp = join(root, 'node_modules', '.lockfile-hash');
const hash = createHash('sha256')
  .update(readFileSync(join(root, 'package-lock.json')))
  .digest('hex');
if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
  console.log('Installing dependencies.');
  // An npm that is packing or installing this project passes its own flags down.
  const flags = ['--include=dev', '--global=false', '--dry-run=false'];
  if (spawnSync('npm', ['ci', ...flags], options).status !== 0) process.exit(1);
  writeFileSync(stamp, hash);
}

const [command, ...args] = process.argv.slice(2);
const child = spawn(command, args, options);
for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
  process.on(signal, () => child.kill(signal));
}
child.on('error', (error) => {
  console.error(`Could not run ${command}: ${error.message}`);
  process.exit(1);
});
child.on('exit', (code) => process.exit(code ?? 1));

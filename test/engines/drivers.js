// Firefox and WebKit as the system installs them, behind one small interface.
import { spawn } from 'node:child_process';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { program } from '../../scripts/lib/programs.ts';

const [WIDTH, HEIGHT] = [1280, 900];

async function firefox() {
  const executablePath = program('FIREFOX_PATH', ['firefox-esr', 'firefox'], ['firefox-esr']);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: WIDTH, height: HEIGHT },
  });
  let page;
  return {
    // A page writes its address as it is left, which Puppeteer would take for the arrival of the next.
    async goto(url) {
      const left = page;
      page = await browser.newPage();
      await left?.close();
      await page.goto(url);
    },
    run: (work, ...args) => page.evaluate(work, ...args),
    async drag([start, ...rest]) {
      await page.mouse.move(...start);
      await page.mouse.down();
      for (const point of rest) await page.mouse.move(...point);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await new Promise((resolve) => server.once('listening', resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** WebKitGTK has no headless mode, so it runs on a virtual screen. */
async function webkit() {
  const packages = ['webkit2gtk-driver', 'xvfb', 'xauth'];
  const driver = program('WEBKIT_DRIVER_PATH', ['WebKitWebDriver'], packages);
  const xvfb = program('XVFB_RUN_PATH', ['xvfb-run'], packages);
  const port = await freePort();
  const child = spawn(
    xvfb,
    [
      '-a',
      '-s',
      `-screen 0 ${WIDTH}x${HEIGHT + 100}x24`,
      driver,
      '--host=127.0.0.1',
      `--port=${port}`,
    ],
    { stdio: 'ignore', detached: true },
  );
  const stop = () => process.kill(-child.pid);

  async function send(path, body, method = 'POST') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  let session;
  for (let tries = 100; !session; tries--) {
    await sleep(200);
    session = await send('/session', {
      capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
    }).catch((error) => {
      if (tries) return;
      stop();
      throw error;
    });
  }
  const command = (path, ...rest) => send(`/session/${session.sessionId}${path}`, ...rest);
  await command('/window/rect', { width: WIDTH, height: HEIGHT });
  const move = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  return {
    goto: (url) => command('/url', { url }),
    run: (work, ...args) =>
      command('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    drag([start, ...rest]) {
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      const actions = [move(start), down, ...rest.map(move), up];
      return command('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
    },
    close: () => command('', undefined, 'DELETE').finally(stop),
  };
}

export const ENGINES = { firefox, webkit };

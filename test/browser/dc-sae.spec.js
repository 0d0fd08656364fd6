// Sound waits for a tap, and stops when its figure is out of sight.
import { explore, ready } from '../../scripts/lib/site.ts';
import { expect, test } from './support/fixtures.js';

test('a tap plays a buffer with sound in it, until the figure leaves the screen', async ({
  page,
  site,
}) => {
  await page.addInitScript(() => {
    const heard = (window.heard = { contexts: 0, peaks: [], stopped: false });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        heard.contexts++;
      }
    };
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      heard.peaks.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
      start.apply(this, times);
    };
    AudioBufferSourceNode.prototype.stop = function (...times) {
      heard.stopped = true;
      stop.apply(this, times);
    };
  });
  const heard = () => page.evaluate(() => window.heard);
  await page.goto(`${site}papers/dc-sae/`);
  await ready(page, 'dc-sae/sing-it-like-cleo');
  const figure = await explore(page, 'dc-sae/steer-until-it-breaks');
  await figure.getByRole('slider', { name: 'Steering strength' }).press('ArrowRight');
  expect(await heard()).toEqual({ contexts: 0, peaks: [], stopped: false });

  // This stave loops, so nothing but leaving the screen can end it.
  // The story's own stave may still be fading out.
  const button = (verb) =>
    figure.getByRole('button', { name: `${verb} the steered recording`, disabled: false });
  await button('Play').click();
  await expect(button('Stop')).toBeVisible();
  expect((await heard()).peaks[0]).toBeGreaterThan(0.05);
  await expect.poll(async () => (await heard()).peaks.length).toBeGreaterThan(1);

  await page.evaluate(() => {
    window.heard.stopped = false;
    scrollTo(0, 0);
  });
  await expect(button('Play')).toBeAttached();
  expect(await heard()).toMatchObject({ contexts: 1, stopped: true });
});

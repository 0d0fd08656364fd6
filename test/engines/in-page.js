/** Runs in the page, and leaves `probe` there for the tests to call. */
export function installProbe() {
  const errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
  const rootOf = (id) => document.querySelector(`[data-figure="${id}"]`);

  async function until(holds, what) {
    for (const deadline = Date.now() + 60_000; !holds(); await pause())
      if (Date.now() > deadline) throw new Error(`Waited in vain for ${what}. ${errors}`);
  }

  /** What the figure shows, once it has its result. */
  async function settled(id) {
    const root = rootOf(id);
    await pause();
    await until(() => /ready|error/.test(root.dataset.state), `${id} to be ready`);
    const all = (selector) => [...root.querySelectorAll(selector)];
    return {
      faults: [
        ...errors.splice(0),
        ...all('[role=alert]').map((alert) => alert.textContent),
        ...(/NaN|undefined|Infinity/.exec(root.innerHTML) ?? []),
      ],
      readouts: Object.fromEntries(
        all('output').map(({ dataset }) => [dataset.readout, +dataset.value]),
      ),
      preset: all('[data-preset][aria-pressed=true]')[0]?.dataset.preset ?? '',
      handles: all('.view .handle')
        .map((handle) => handle.getAttribute('aria-valuetext'))
        .join(),
    };
  }

  window.probe = {
    settled,
    async wake(id) {
      // More than once, in case the browser is still restoring an earlier scroll position.
      const root = rootOf(id);
      await until(() => (root.scrollIntoView(), root.dataset.state !== 'still'), `${id} to wake`);
      return settled(id);
    },
    /** Scrolls to a beat's paragraph, where the article tells the figure as a story. */
    async read(id, beat) {
      const paragraph = document.querySelector(`[data-beat="${id.split('/')[1]}/${beat}"]`);
      if (!paragraph) return window.probe.wake(id);
      await until(
        () => (paragraph.scrollIntoView(), rootOf(id).dataset.showing === beat),
        `${id} to show ${beat}`,
      );
      return settled(id);
    },
    explore(id) {
      location.hash = `${id.split('/')[1]}?`;
      return until(() => !rootOf(id).hasAttribute('data-stage'), `${id} to open whole`);
    },
    choose(id, preset) {
      rootOf(id).querySelector(`[data-preset="${preset}"]`).click();
      return settled(id);
    },
    /** The middle of the figure's first handle, in view, once it has finished travelling. */
    async handle(id) {
      const reach = rootOf(id).querySelector('.handle .reach');
      if (!reach) return null;
      reach.scrollIntoView({ block: 'center' });
      const places = [];
      while (places.length < 6 || String(places.at(-6)) !== String(places.at(-1))) {
        await new Promise(requestAnimationFrame);
        const { x, y, width, height } = reach.getBoundingClientRect();
        places.push([x + width / 2, y + height / 2]);
      }
      return places.at(-1);
    },
    load(id, text) {
      const [input, data] = [rootOf(id).querySelector('[type=file]'), new DataTransfer()];
      data.items.add(new File([text], 'mine.csv'));
      input.files = data.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
      return settled(id);
    },
    /** Opens Share and makes the slide image, which draws the figure through a canvas. */
    async share(id) {
      const press = (root, text) =>
        [...root.querySelectorAll('button')].find((b) => b.textContent.includes(text)).click();
      HTMLAnchorElement.prototype.click = () => {};
      press(rootOf(id).querySelector('.tools'), 'Share');
      await until(() => document.querySelector('dialog[open] [data-qr] img'), 'the code');
      const dialog = document.querySelector('dialog');
      press(dialog, 'Slide image');
      await until(() => dialog.querySelector('img[src^="blob:"]')?.naturalWidth, 'the slide image');
      return dialog.querySelector('img[src^="blob:"]').naturalWidth;
    },
    /** Runs the code that the record holds, until it fails or draws the figure. */
    async lab() {
      const lab = document.querySelector('[data-lab]');
      await until(
        () => (lab.scrollIntoView(), lab.querySelector('[data-state=ready]')),
        'its figure',
      );
      lab.querySelector('.open').click();
      await until(() => !lab.querySelector('.opened').hidden, 'the editor');
      lab.querySelector('.run').click();
      await until(
        () => lab.dataset.state === 'failed' || lab.dataset.drawnBy === 'student',
        'a verdict',
      );
      return lab.querySelector('.news').textContent;
    },
    async search(query) {
      const input = document.querySelector('[type=search]');
      input.value = query;
      input.dispatchEvent(new Event('input'));
      await until(() => document.querySelector('#hits a'), 'a result');
      return document.querySelector('#hits a').textContent;
    },
  };
}

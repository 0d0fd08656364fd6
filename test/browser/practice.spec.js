// The practice page's own behaviour, on one paper.
import { readFileSync } from 'node:fs';
import { openLab, reach, runCode, solutionOf } from '../../scripts/lib/practice.ts';
import { expectAccessible, expectNoSidewaysScroll, readouts } from './support/figure.js';
import { expect, test } from './support/fixtures.js';
import { download } from './support/hosts.js';

const PAGE = 'papers/dial/practice/';
const RECORD = 'test/practice/record-v1.json';
const KEY = 'playable-papers-practice';
const solution = solutionOf('dial');

async function answer(page, name, text) {
  const question = page.locator(`#question-${name}`);
  await question.getByRole('textbox').fill(text);
  await page.keyboard.press('Enter');
  return question;
}
const tally = (page) => page.locator('[data-tally]').first();

test('a wrong answer has its own explanation, which leads to a beat', async ({ page, site }) => {
  await page.goto(site + PAGE);
  for (const [text, reply] of [
    ['a third', 'not a number'],
    ['-0.45', 'before its gate'],
    ['9', 'Not yet'],
    ['−0,33', 'Right'],
    ['-33%', 'Right'],
  ])
    await expect((await answer(page, 'first-bar', text)).locator('.reply:visible')).toContainText(
      reply,
    );
  const question = page.locator('#question-hundredfold');
  await question.getByLabel('It grows a hundredfold').check();
  await question.getByRole('button', { name: 'Check' }).click();
  await expect(question.locator('.reply:visible')).toContainText('That is FiLM');
  await expect(tally(page)).toHaveText('1 of 6');
  await question.getByRole('link').click();
  await expect(page.locator('#residual-saturation')).toHaveAttribute('data-showing', 'wider');
});

test('a challenge is solved by keyboard, and only with its own controls', async ({
  page,
  site,
}) => {
  await page.goto(site + PAGE);
  const challenge = await reach(page.locator('#challenge-pass-a-bad-test'));
  await challenge.getByRole('button', { name: 'Squash the direction' }).press('Enter');
  await challenge.getByRole('slider', { name: 'Size of the features' }).press('ArrowLeft');
  await expect(challenge).toContainText('will not count while you change: Squash the direction');
  await expect(challenge).not.toHaveAttribute('data-solved');
  await challenge.getByRole('button', { name: 'Put back' }).click();
  await reach(challenge);
  for (let i = 0; i < 200 && (await readouts(challenge)).overshoot > 0.99; i++)
    await challenge.getByRole('slider', { name: 'Size of the features' }).press('ArrowLeft');
  await expect(challenge).toHaveAttribute('data-solved');
  await page.reload();
  await expect(challenge).toHaveAttribute('data-solved');
  await expect.poll(async () => (await readouts(await reach(challenge))).overshoot).toBeLessThan(1);
});

test('a lab goes from wrong to endless to right, and draws its figure', async ({ page, site }) => {
  const fetched = [];
  page.on('response', (response) => fetched.push(response.url()));
  await page.goto(site + PAGE);
  await expect(await reach(page.locator('[data-lab]'))).toContainText(/about [\d.]+ MB/);
  expect(fetched.join()).not.toMatch(/python\/|editor/);
  const lab = await openLab(page);
  const second = async () => (await readouts(lab))['second-nudge'];

  await runCode(lab, solution.replace('knob * push / (1 + math.exp(-gate))', 'knob * push * gate'));
  await expect(lab).toHaveAttribute('data-state', 'failed');
  await expect(lab.getByRole('status').first()).toContainText(
    /sigmoid.*dial_nudge\(.*Expected.*Got/s,
  );
  await expect.poll(second).toBeCloseTo(0);
  await lab.getByRole('button', { name: 'Show ours' }).click();
  await expect.poll(second).toBeCloseTo(-0.5);

  await runCode(lab, 'def dial_nudge(*_):\n    print("<img src=x>")\n    return [[1], "a"]');
  await expect(lab.locator('[data-field=output] pre')).toHaveText('<img src=x>');
  await expect(lab.locator('.drawn-by')).toContainText('wrong shape');

  await runCode(lab, 'while True:\n    pass');
  await expect(lab).toHaveAttribute('data-state', 'failed');
  await expect(lab).toContainText('a loop that never ends');
  await expect(lab.getByRole('textbox')).toContainText('while True');

  await runCode(lab, solution);
  await expect(lab).toHaveAttribute('data-state', 'passed');
  await expect(lab).toHaveAttribute('data-drawn-by', 'student');
  await lab.getByRole('slider', { name: 'Knob' }).press('Home');
  await expect.poll(second).toBeCloseTo(0.5);

  await lab.getByRole('textbox').press('Tab');
  await expect(lab.getByRole('button', { name: 'Run', exact: true })).toBeFocused();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.reload();
  await expect(lab).toHaveAttribute('data-solved');
  await expect(lab.locator('.listing')).toHaveText(solution);
});

test.describe(() => {
  test.use({ expectedErrors: /Failed to load|wasm|WebAssembly|fetch/i });

  test('a failed download of Python says so, and Run tries again', async ({
    page,
    context,
    site,
  }) => {
    await page.goto(site + PAGE);
    await context.route('**/*.wasm', (route) => route.fulfill({ status: 503 }), { times: 1 });
    const lab = page.locator('[data-lab]');
    await lab.getByRole('button', { name: 'Open the lab' }).click();
    await expect(lab).toContainText(/Python did not start.*503/);
    await runCode(lab, solution);
    await expect(lab).toHaveAttribute('data-state', 'passed');
  });
});

test('two tabs keep each other’s work', async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(site + PAGE);
  await answer(page, 'first-bar', '-1/3');
  await answer(other, 'stacked', '9/4');
  await expect(tally(page)).toHaveText('2 of 6');
  await page.goto(`${site}practice/`);
  await expect(page.locator('[data-tally^="dial/question"]')).toHaveText('2 of 6');
});

test('a stored record of version 1 opens whole', async ({ page, site }) => {
  const record = [KEY, readFileSync(RECORD, 'utf8')];
  await page.addInitScript((entry) => localStorage.setItem(...entry), record);
  await page.goto(site + PAGE);
  await expect(page.locator('[data-tally]')).toHaveText(['1 of 6', '1 of 2', '0 of 1']);
  await expect(page.getByLabel('It stays as it was')).toBeChecked();
  await expect(page.locator('#question-first-bar .reply:visible')).toContainText('before its gate');
  await expect(page.locator('.listing')).toContainText("return '<img src=x>'");
});

test('progress is downloaded, cleared and loaded, and a bad file changes nothing', async ({
  page,
  site,
}) => {
  await page.goto(`${site}practice/`);
  const [input, count] = [
    page.locator('[type=file]'),
    page.locator('[data-tally^="dial/question"]'),
  ];
  await input.setInputFiles(RECORD);
  await expect(count).toHaveText('1 of 6');
  const saved = await download(page.locator('.record'), 'Download progress');
  for (const [buffer, cause] of [
    [readFileSync(saved).subarray(0, 150), 'cut short'],
    [Buffer.alloc(6e6), 'over 5 MB'],
  ]) {
    await input.setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer });
    await expect(page.getByRole('alert')).toContainText(cause);
    await expect(count).toHaveText('1 of 6');
  }
  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Clear progress' }).click();
  await expect(count).toHaveText('0 of 6');
  await input.setInputFiles(saved);
  await expect(count).toHaveText('1 of 6');
  for (const path of ['practice/', 'papers/dial/worksheet/', 'papers/dial/notes/']) {
    await page.goto(site + path);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
  }
});

for (const [cause, spoil] of Object.entries({
  'switched off': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    }),
  'this site reads 1': (key) => localStorage.setItem(key, `{"format":"${key}","version":2}`),
}))
  test(`practice works, and says that it cannot save: ${cause}`, async ({ page, site }) => {
    await page.addInitScript(spoil, KEY);
    await page.goto(site + PAGE);
    await expect(await answer(page, 'stacked', '2.25')).toHaveAttribute('data-solved');
    await expect(page.getByRole('alert')).toContainText(new RegExp(`${cause}.*cannot save`));
    const saved = await download(page.locator('.record'), 'Download progress');
    expect(readFileSync(saved, 'utf8')).toContain('dial/question/stacked');
  });

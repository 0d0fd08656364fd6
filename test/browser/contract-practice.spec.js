// What every paper's practice must do. test/practice checks its answers and its lab.
import { strFromU8, unzipSync } from 'fflate';
import { readFileSync } from 'node:fs';
import { reach } from '../../scripts/lib/practice.ts';
import { numberFaults } from '../../scripts/lib/probe.ts';
import { slugsIn } from '../../scripts/lib/site.ts';
import { expectAccessible, expectNoSidewaysScroll } from './support/figure.js';
import { expect, FOLDER, manifest, test } from './support/fixtures.js';

/** Runs in a page, whose XML parser is strict. */
function readQuizzes([moodle, qti, packageList]) {
  const [a, b, c] = [moodle, qti, packageList].map((text) =>
    new DOMParser().parseFromString(text, 'application/xml'),
  );
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  return {
    errors: [a, b, c].flatMap((file) => all(file, 'parsererror').map((e) => e.textContent)),
    moodle: all(a, 'question:is([type=multichoice], [type=numerical])').map((question) =>
      all(question, 'answer[fraction="100"] > text').map((text) => text.textContent),
    ),
    qti: all(b, 'item:has(setvar)').map((item) =>
      all(item, 'respcondition:has(setvar) varequal').map(
        ({ textContent: right }) =>
          item.querySelector(`response_label[ident="${right}"] mattext`)?.textContent ?? right,
      ),
    ),
    files: all(c, 'file').map((file) => file.getAttribute('href')),
  };
}

for (const slug of slugsIn(manifest)) {
  test(`${slug}: practice, worksheet, notes and quizzes`, async ({ page, site }) => {
    const folder = `${FOLDER}/papers/${slug}`;
    expect(readFileSync(`${folder}/index.html`, 'utf8')).toContain(`/papers/${slug}/practice/`);
    await page.goto(`${site}papers/${slug}/practice/`);

    const zip = unzipSync(readFileSync(`${folder}/quiz.zip`));
    const quizzes = await page.evaluate(readQuizzes, [
      readFileSync(`${folder}/quiz.xml`, 'utf8'),
      ...[`${slug}/${slug}.xml`, 'imsmanifest.xml'].map((name) => strFromU8(zip[name])),
    ]);
    expect(quizzes.errors).toEqual([]);
    expect(quizzes.qti).toEqual(quizzes.moodle);
    expect([...quizzes.files, 'imsmanifest.xml'].sort()).toEqual(Object.keys(zip).sort());

    const questions = await page.locator('[data-question]').all();
    expect(quizzes.moodle.map(({ length }) => length)).toEqual(questions.map(() => 1));
    for (const [i, question] of questions.entries()) {
      const when = await question.locator('.reply.right').getAttribute('data-when');
      if (/^[A-F]$/.test(when)) await question.locator(`[value=${when}]`).check();
      else await question.getByRole('textbox').fill(quizzes.moodle[i][0]);
      await page.keyboard.press('Enter');
      await expect(question).toHaveAttribute('data-solved');
    }

    for (const task of await page.locator('[data-challenge], [data-lab]').all()) {
      await reach(task);
      expect(await task.locator('[data-figure]').evaluate(numberFaults)).toEqual([]);
      await expect(task).not.toHaveAttribute('data-solved');
    }
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);

    for (const [sheet, answered] of [
      ['worksheet', false],
      ['notes', true],
    ]) {
      await page.goto(`${site}papers/${slug}/${sheet}/`);
      expect((await page.locator('.answer, .aside, .fold').count()) > 0, sheet).toBe(answered);
      expect(await page.locator('main').innerText()).not.toMatch(/undefined|\[object|\$\{/);
      await expectNoSidewaysScroll(page);
    }
  });
}

// Working a practice page, for its tests and its screenshots.
import type { Locator, Page } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { tile } from './sheet.ts';

export const solutionOf = (slug: string): string =>
  readFileSync(`content/practice/${slug}/solution.py`, 'utf8');

/** Scrolls to a challenge or a lab, and waits for its figure. */
export async function reach(task: Locator): Promise<Locator> {
  await task.locator('[data-figure]').scrollIntoViewIfNeeded();
  await task.locator('[data-figure][data-state=ready]').waitFor();
  return task;
}

export async function openLab(page: Page): Promise<Locator> {
  const lab = await reach(page.locator('[data-lab]'));
  await lab.getByRole('button', { name: 'Open the lab' }).click();
  await lab.getByText('Python is ready.').waitFor({ timeout: 120_000 });
  return lab;
}

/** Replaces the lab's code, runs it, and waits for the verdict. */
export async function runCode(lab: Locator, code: string): Promise<void> {
  await lab.getByRole('textbox', { name: 'Your Python code' }).press('ControlOrMeta+a');
  await lab.page().keyboard.insertText(code);
  await lab.getByRole('button', { name: 'Run', exact: true }).click();
  await lab.and(lab.page().locator('[data-state=passed], [data-state=failed]')).waitFor();
}

/** The questions, the challenges, and the lab drawn by the solution; and the words with no answers. */
export async function shootPractice(page: Page, slug: string, folder: string): Promise<void> {
  const shoot = async (selector: string): Promise<Buffer[]> => {
    const shots = [];
    for (const part of await page.locator(selector).all()) shots.push(await part.screenshot());
    return shots;
  };
  await page.addStyleTag({ content: '.scoreboard { position: static !important }' });
  await tile(await shoot('[data-question]'), 4, `${folder}/practice-questions.png`);
  for (const challenge of await page.locator('[data-challenge]').all()) await reach(challenge);
  const lab = await openLab(page);
  await tile(await shoot('[data-challenge], [data-lab]'), 3, `${folder}/practice-tasks.png`);
  await runCode(lab, solutionOf(slug));
  await lab.getByText('Drawn by your function.').waitFor();
  await lab.locator('.bench').screenshot({ path: `${folder}/practice-solved.png` });

  await page.goto(page.url().replace('practice/', 'worksheet/'));
  const words = await page.locator('.prose').evaluate((sheet) => {
    for (const formula of sheet.querySelectorAll('.katex'))
      formula.replaceWith(`$${formula.querySelector('annotation')!.textContent}$`);
    for (const picture of sheet.querySelectorAll('.picture')) picture.replaceChildren('[Picture]');
    return (sheet as HTMLElement).innerText;
  });
  writeFileSync(`${folder}/practice.txt`, words);
}

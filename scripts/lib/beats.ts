// Reading a story as a reader would, for the filmstrips and the contract tests alike.
import type { Locator, Page } from '@playwright/test';
import { labelFaults } from './labels.ts';
import { inPage, rootOf, twoFrames, until } from './probe.ts';

export const SMALL_PHONE = { width: 390, height: 664 };
export const SMALL_LAPTOP = { width: 1280, height: 720 };

/** Each story's figure, as `<slug>/<figure>`, in the article's order. */
export const storiesIn = (page: Page): Promise<string[]> =>
  page
    .locator('.story > [data-figure]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.figure!));

export const paragraphOf = (page: Page, id: string, beat: string): Locator =>
  page.locator(`[data-beat="${id.split('/')[1]}/${beat}"]`);

/** Scrolls to a beat's paragraph, and gives the figure once it has drawn that beat. */
export async function readBeat(page: Page, id: string, beat: string): Promise<Locator> {
  await paragraphOf(page, id, beat).evaluate((paragraph) => paragraph.scrollIntoView());
  await page.locator(`[data-figure="${id}"][data-state="ready"][data-showing="${beat}"]`).waitFor();
  return page.locator(`[data-figure="${id}"]`);
}

/** Runs in the page. The words that a reader meets in these elements, with a formula as one. */
export function wordsIn(elements: Element[]): number {
  const count = (element: Element): number => {
    const copy = element.cloneNode(true) as Element;
    for (const aside of copy.querySelectorAll('.unseen, .definition, .fold, .eyebrow, style'))
      aside.remove();
    for (const formula of copy.querySelectorAll('.katex')) formula.replaceWith('x');
    for (const piece of copy.querySelectorAll('text, p, div, .guesses button')) piece.after(' ');
    return copy.textContent.split(/\s+/).filter((word) => /\p{L}/u.test(word)).length;
  };
  return elements.reduce((sum, element) => sum + count(element), 0);
}

/** Runs in the page. What is wrong with how the current beat's stage and paragraph share the screen. */
function layoutFaults(root: HTMLElement): string[] {
  const paragraph = root.parentElement!.querySelector('[aria-current="step"]')!;
  const all = (selector: string): Element[] => [...root.querySelectorAll(`.stage ${selector}`)];
  const stage = root.getBoundingClientRect();
  const range = document.createRange();
  range.selectNodeContents(paragraph);
  // A prediction's folded answer has a box, though it is not seen.
  const folded = [...paragraph.querySelectorAll('summary')].at(-1);
  if (folded?.closest('.beat > :last-child')) range.setEndAfter(folded);
  const text = range.getBoundingClientRect();
  const stacked = paragraph.getBoundingClientRect().right > stage.left + 1;
  const rules: [boolean, string][] = [
    [all('.panel').length === 1, 'the stage must show one panel'],
    [all('.panel > svg :is(path, rect, circle, text)').length > 3, 'the panel is all but empty'],
    [all('.controls > *').length <= 2, 'more than two controls'],
    [all('.readouts > :not([hidden])').length <= 2, 'more than two readouts'],
    [
      all(':is(.controls, .steps)').every(
        (row) => row.scrollWidth <= row.clientWidth && row.scrollHeight <= row.clientHeight + 2,
      ),
      'the controls overflow their row',
    ],
    [
      !/NaN|undefined|Infinity/.test(root.querySelector('.stage')!.innerHTML),
      'NaN or undefined is drawn',
    ],
    [stage.top > -1 && stage.bottom < innerHeight + 1, 'the stage is not wholly on the screen'],
    [!stacked || stage.height <= 0.6 * innerHeight, 'the stage takes over 60% of the screen'],
    [text.top > (stacked ? stage.bottom : 0) - 1, 'the paragraph’s start is hidden'],
    [
      text.bottom < innerHeight + 1,
      `the paragraph runs ${Math.round(text.bottom - innerHeight)} px off the screen`,
    ],
  ];
  return rules.filter(([holds]) => !holds).map(([, fault]) => fault);
}

/** Runs in the page. Everything that the current beat gets wrong, short of teaching. */
function faultsOfBeat(root: HTMLElement, first: boolean): string[] {
  const limits: [what: string, selector: string, most: number][] = [
    ['paragraph', '[aria-current="step"]', 60],
    [first ? 'first picture' : 'picture', '[data-figure] .stage .panel > svg', first ? 20 : 60],
  ];
  const wordy = limits.flatMap(([what, selector, most]) => {
    const words = wordsIn([...root.parentElement!.querySelectorAll(selector)]);
    return words > most ? [`the ${what} has ${words} words, over ${most}`] : [];
  });
  return [...layoutFaults(root), ...labelFaults(root, 12), ...wordy];
}

const HELPERS = [wordsIn, layoutFaults, faultsOfBeat];

const faultsAt = inPage((id: string, first: boolean) => faultsOfBeat(rootOf(id), first), HELPERS);

export const beatFaults = async (figure: Locator, first: boolean): Promise<string[]> =>
  faultsAt(figure.page(), (await figure.getAttribute('data-figure'))!, first);

/** Scrolls to a beat's paragraph, and tells what is on the screen once the beat is drawn. */
export const inspectBeat = inPage(async (id: string, beat: string, first: boolean) => {
  const root = rootOf(id);
  const paragraph = document.querySelector(`[data-beat="${id.split('/')[1]}/${beat}"]`)!;
  paragraph.scrollIntoView();
  await twoFrames();
  await until(() => root.matches(`[data-state="ready"][data-showing="${beat}"]`), `${id}, ${beat}`);
  const { x, y, width, height } = root
    .querySelector('.stage .panel > svg')!
    .getBoundingClientRect();
  return {
    current: paragraph.getAttribute('aria-current') === 'step',
    faults: faultsOfBeat(root, first),
    readouts: [...root.querySelectorAll('output')].map(({ textContent }) => textContent),
    picture: { x, y, width, height },
  };
}, HELPERS);

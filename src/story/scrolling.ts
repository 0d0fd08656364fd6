// Which beat is being read. Scrolling is the browser's own: this only watches where paragraphs are.

/** A beat takes over once its paragraph has come this far through the room that each one has. */
const TAKEOVER = 0.55;

const stories: Pinned[] = [];

// One listener for all, since a beat is drawn as its listener returns, and the next would lay it out early.
const lookAtAll = (): void => stories.forEach((story) => story.look());

/** A story in a page: a figure, pinned in view while its paragraphs pass. */
export class Pinned {
  index = 0;
  onbeat?: (index: number) => void;
  #story: HTMLElement;
  #paragraphs: HTMLElement[];
  #width = innerWidth;
  #reading = false;

  constructor(story: HTMLElement) {
    this.#story = story;
    this.#paragraphs = [...story.querySelectorAll<HTMLElement>('[data-beat]')];
    stories.push(this);
    for (const event of ['scroll', 'resize']) addEventListener(event, lookAtAll);
    story.addEventListener('focusin', ({ target }) => {
      const index = this.#paragraphs.findIndex((paragraph) => paragraph.contains(target as Node));
      // A click focuses too, and must not move what was clicked.
      if (index >= 0 && this.pinned && (target as Element).matches(':focus-visible'))
        this.goTo(index);
    });
    this.look();
  }

  /** False while the whole instrument stands in the stage's place. */
  get pinned(): boolean {
    return this.#story.classList.contains('pinned');
  }

  set pinned(pinned: boolean) {
    this.#story.classList.toggle('pinned', pinned);
  }

  indexOf(beat: string): number {
    return this.#paragraphs.findIndex(({ dataset }) => dataset.beat!.endsWith(`/${beat}`));
  }

  /** Brings a paragraph to where it is read, which the styles give as its scroll margin. */
  goTo(index: number): void {
    this.#paragraphs[index].scrollIntoView();
    this.look();
  }

  look(): void {
    const turned = this.#width !== innerWidth;
    this.#width = innerWidth;
    // A story below the first screen is not laid out at first.
    if (!this.pinned || !this.#story.offsetHeight) return void (this.#reading = false);
    const { scrollMarginTop, minHeight } = getComputedStyle(this.#paragraphs[0]);
    // On paper there is no stage.
    if (!parseFloat(minHeight)) return;
    // Turning a phone lays the page out anew, and the browser would lose the reader's place.
    if (turned && this.#reading) return this.goTo(this.index);

    const line = parseFloat(scrollMarginTop) + TAKEOVER * parseFloat(minHeight);
    const passed = this.#paragraphs.filter((one) => one.getBoundingClientRect().top <= line).length;
    const { top, bottom } = this.#story.getBoundingClientRect();
    this.#reading = (passed > 1 || top < 1) && bottom > line;
    const index = Math.max(0, passed - 1);
    if (index === this.index) return;
    this.#paragraphs[this.index].removeAttribute('aria-current');
    this.#paragraphs[index].setAttribute('aria-current', 'step');
    this.index = index;
    this.onbeat?.(index);
  }
}

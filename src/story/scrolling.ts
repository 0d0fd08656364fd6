// Which beat is being read. Scrolling is the browser's own: this only watches where paragraphs are.

/** A beat takes over once its paragraph has come this far through the room that each one has. */
const TAKEOVER = 0.55;

const stories: Pinned[] = [];

// All are measured before any is changed, or the page would be laid out again in between.
function lookAtAll(): void {
  const beats = stories.map((story) => story.beatInView());
  stories.forEach((story, i) => story.show(beats[i]));
}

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
    this.show(this.beatInView());
  }

  beatInView(): number {
    const turned = this.#width !== innerWidth;
    this.#width = innerWidth;
    // A story below the first screen is not laid out at first.
    if (!this.pinned || !this.#story.offsetHeight) {
      this.#reading = false;
      return this.index;
    }
    const { scrollMarginTop, minHeight } = getComputedStyle(this.#paragraphs[0]);
    // On paper there is no stage.
    if (!parseFloat(minHeight)) return this.index;
    // Turning a phone lays the page out anew, and the browser would lose the reader's place.
    if (turned && this.#reading) this.#paragraphs[this.index].scrollIntoView();

    const line = parseFloat(scrollMarginTop) + TAKEOVER * parseFloat(minHeight);
    const { top, bottom } = this.#story.getBoundingClientRect();
    const passed = (one: HTMLElement): boolean => one.getBoundingClientRect().top <= line;
    const index = top > line ? 0 : Math.max(0, this.#paragraphs.findLastIndex(passed));
    this.#reading = (index > 0 || top < 1) && bottom > line;
    return index;
  }

  show(index: number): void {
    if (index === this.index) return;
    this.#paragraphs[this.index].removeAttribute('aria-current');
    this.#paragraphs[index].setAttribute('aria-current', 'step');
    this.index = index;
    this.onbeat?.(index);
  }
}

// A figure's place in a page: loading it, and for a story keeping its beat with the paragraph in view.
import { flushSync } from 'svelte';
import { showFailure } from '../figure/failure';
import type { Figure } from '../figure/figure.svelte';
import { beatIn } from '../figure/link';
import { loadParts } from '../figure/load';
import { reloadToRecover } from '../figure/reload';
import { start, type View } from '../figure/start';
import { Pinned } from '../story/scrolling';
import { rehearsal } from './rehearsal';

export class Place {
  readonly root: HTMLElement;
  /** What the last link or the reader's last change asked for. */
  link?: string;
  #story?: Pinned;
  #figure?: Figure;
  #loading = false;
  #onchange: () => void;

  constructor(root: HTMLElement, onchange: () => void) {
    this.root = root;
    this.#onchange = onchange;
    if (!root.matches('.story > *')) return;
    this.#story = new Pinned(root.parentElement!);
  }

  /** Shows a link's state. In a story, one that names no beat opens the whole instrument. */
  open(link: string): void {
    this.link = link;
    this.#figure?.open(link);
    this.#pin(beatIn(link) !== undefined);
  }

  /** Scrolls to the beat that a link names, or else to the figure. */
  reveal(link = ''): void {
    const story = this.#story;
    if (!story?.pinned) return this.root.scrollIntoView();
    story.goTo(Math.max(0, story.indexOf(beatIn(link) ?? '')));
  }

  /** The browser may have put the reader at another beat than the link's, as after a reload. */
  catchUp(): void {
    const [story, figure] = [this.#story, this.#figure];
    story?.look();
    if (story?.pinned && figure && figure.story.index !== story.index) figure.perform(story.index);
  }

  async wake(retrying = false): Promise<void> {
    if (this.#figure || this.#loading) return;
    this.#loading = true;
    try {
      const parts = await loadParts(this.root);
      // The page's head reports any script that fails, even one that this figure can do without.
      this.root.querySelector(':scope > .notice')?.remove();
      start(this.root, parts, (figure) => this.#attach(figure, parts.View));
    } catch {
      this.#figure = undefined;
      showFailure(this.root, () => this.wake(true));
      void reloadToRecover(retrying);
    }
    this.#loading = false;
  }

  #attach(figure: Figure, View: View): void {
    this.#figure = figure;
    figure.onchange = (link) => {
      this.link = link;
      this.#onchange();
    };
    if (this.#story && this.link === undefined) figure.perform(this.#story.index);
    else figure.open(this.link ?? figure.link);
    if (!this.#story) return;
    figure.visit = (index) => this.#visit(figure, index);
    const rehearse = rehearsal(figure, View);
    this.#story.onbeat = (index) => {
      this.#figure?.perform(index);
      rehearse();
    };
    if (figure.story.onStage) rehearse();
    this.#pin(figure.story.onStage);
    this.catchUp();
  }

  #visit(figure: Figure, index?: number): void {
    const story = this.#story!;
    if (index !== undefined && story.pinned) return story.goTo(index);
    if (index === undefined) figure.story.onStage = false;
    else figure.perform(index);
    this.#pin(figure.story.onStage);
    figure.onchange?.(figure.link);
    this.reveal(figure.link);
  }

  #pin(pinned: boolean): void {
    if (!this.#story) return;
    this.#story.pinned = pinned;
    // Scrolling comes next, and needs the new layout.
    flushSync();
  }
}

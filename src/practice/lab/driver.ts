// Lets the student's function draw the figure. Python answers late, so its last picture stays until then.
import type { Figure } from '../../figure/figure.svelte';
import type { Values } from '../../figure/params';
import type { Python } from './python';

export class Driver {
  figure?: Figure;
  #python: Python;
  /** Told who drew the picture on show, and why the student's function could not. */
  #report: (theirs: boolean, problem?: string) => void;
  #ours?: { scene: unknown; values: Values };
  #theirs?: unknown;
  #driving = false;
  #asking = false;
  /** Counts changes, so that an answer to an earlier question is known for one. */
  #turn = 0;

  constructor(python: Python, report: (theirs: boolean, problem?: string) => void) {
    this.#python = python;
    this.#report = report;
  }

  intercept = (scene: unknown, values: Values): unknown => {
    this.#ours = { scene, values };
    void this.#update();
    return this.#theirs ?? scene;
  };

  drive(driving: boolean): void {
    this.#driving = driving;
    if (!driving) this.#show(undefined);
    void this.#update();
  }

  async #update(): Promise<void> {
    const turn = ++this.#turn;
    if (!this.#driving || !this.#ours || this.#asking) return;
    const { scene, values } = this.#ours;
    this.#asking = true;
    try {
      const changes = await this.#python.draw(scene, values);
      if (this.#driving) this.#show({ ...(scene as object), ...changes });
    } catch (error) {
      if (this.#driving) this.#show(undefined, (error as Error).message);
    }
    this.#asking = false;
    if (turn !== this.#turn) void this.#update();
  }

  #show(theirs: unknown, problem?: string): void {
    if (!this.figure) return;
    // The frame words the scene outside the view's guard, so one that it cannot word is refused here.
    try {
      const { definition, values } = this.figure;
      if (theirs) for (const word of [definition.summary, definition.table]) word(theirs, values);
    } catch {
      return this.#show(undefined, 'Your function’s result has the wrong shape.');
    }
    this.#theirs = theirs;
    this.figure.scene = theirs ?? this.#ours!.scene;
    this.#report(theirs !== undefined, problem);
  }
}

// What the book club’s drawings share.
import { tenth, type Point } from '../../../charts/geometry';
import { isSpoiler, NO_SPOILERS } from '../model/library';

export const roleOf = (word: number, truth?: number): string =>
  isSpoiler(word) ? 'harm' : word === NO_SPOILERS ? 'safe' : word === truth ? 'method' : 'muted';

/** To be stroked, not filled. */
export const tick = ({ x, y }: Point, size = 1): string =>
  `M${tenth(x - 3.5 * size)},${tenth(y)}l${[2.5, 2.5, 4.5, -5.5].map((step) => tenth(step * size))}`;

/** A small black bar, for one spoiler among many replies. */
export const bar = ({ x, y }: Point, width: number, height: number): string =>
  `M${tenth(x - width / 2)},${tenth(y - height / 2)}h${tenth(width)}v${tenth(height)}h${tenth(-width)}z`;

/** Where the opening story's reply lies. */
export const REPLY_TOP = 254;
export const blankX = (slot: number): number => 47 + 82 * slot;

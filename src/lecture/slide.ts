/** Pixels of a slide. In PowerPoint, 96 make an inch. */
export const SLIDE = { width: 1280, height: 720 };

/** A picture that needs no page around it. */
export interface Still {
  svg: string;
  width: number;
  height: number;
  /** What its controls and readouts said. */
  facts: { label: string; text: string }[];
}

export interface Point {
  /** Set in bold, before the text. */
  lead?: string;
  text: string;
}

/** What a deck shows, and every export writes. All of its words are plain text. */
export interface Slide {
  /** Its permanent name in a lecture's link, as in `dial/one-typo?beat=ice`. A text slide's is empty. */
  ref: string;
  title: string;
  /** A small line above the title. */
  context?: string;
  /** Its title stands alone, large. */
  cover?: boolean;
  points?: Point[];
  /** A live figure, and the link that sets it. */
  figure?: { id: string; link: string };
  /** A picture drawn in the build. */
  still?: Still;
  /** Its picture, in words. */
  alt?: string;
  /** It shows `path` as a QR code. */
  code?: boolean;
  /** A prediction's guesses. */
  options?: string[];
  /** Shown only when the slide before is the question `to`. */
  answer?: { to: string; text: string; why: string };
  tag?: 'Simulated' | 'Reported';
  credit?: string;
  /** Where it lives on the site, from the root. */
  path?: string;
  notes: string;
  /** The builder offers it, and the ready-made deck leaves it out. */
  spare?: boolean;
  /** It stands in for a slide that could not be found. */
  missing?: boolean;
}

export interface Deck {
  title: string;
  slides: Slide[];
}

export const hasPicture = ({ figure, still, code }: Slide): boolean =>
  Boolean(figure ?? still ?? code);

/** Several panels side by side leave no margin for words. */
export const isWide = ({ width, height }: Still): boolean => width > 400 && width > 1.3 * height;

export const lettered = (options: string[]): string[] =>
  options.map((option, i) => `${String.fromCharCode(65 + i)}. ${option}`);

/** In pixels. A long title takes two lines, and then a smaller type. */
export const titleSize = ({ title, cover }: Slide): number =>
  cover ? (title.length > 60 ? 40 : 68) : title.length > 135 ? 23 : title.length > 66 ? 30 : 36;

/** In pixels: the largest type in which the points fit, at half an em a letter. */
export function pointSize({ points = [], cover, code }: Slide): number {
  const [width, height] = [code ? 560 : 1040, cover ? 240 : 510];
  const linesOf = (text: string, size: number): number =>
    Math.ceil((0.52 * size * text.length) / width);
  const fits = (size: number): boolean =>
    points.reduce(
      (sum, { lead = '', text }) =>
        sum + size * (0.7 + 1.25 * (linesOf(lead, size) + linesOf(text, size))),
      0,
    ) <= height;
  return [34, 30, 27, 24, 21, 18, 15, 12].find(fits) ?? 10;
}

const WORDS_A_MINUTE = 140;
/** Longer notes are background, which nobody reads out. */
const MOST_SPOKEN = 70;

/** How long it takes to say the notes, with a minute for each vote. */
export function minutesFor(slides: Slide[]): number {
  const words = slides.reduce(
    (sum, { notes }) => sum + Math.min(MOST_SPOKEN, notes.split(/\s+/).length),
    0,
  );
  return Math.ceil(words / WORDS_A_MINUTE) + slides.filter(({ options }) => options).length;
}

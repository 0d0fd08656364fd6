import { strToU8, zipSync, type Zippable } from 'fflate';
import type { Show } from '../stills';
import type { Report } from './bar';
import { marp, pictureName, quarto, slidev } from './markdown';
import { picturesOf } from './pictures';

const WRITERS = { quarto, slidev, marp };

/** The source, beside the pictures that it names. */
export async function sourceZip(
  tool: keyof typeof WRITERS,
  show: Show,
  report: Report,
): Promise<Blob> {
  const source = WRITERS[tool](show, show.root);
  const files: Zippable = { [tool === 'quarto' ? 'slides.qmd' : 'slides.md']: strToU8(source) };
  for (const [i, picture] of (await picturesOf(show, report)).entries())
    if (picture && source.includes(pictureName(i)))
      files[pictureName(i)] = [strToU8(atob(picture.png), true), { level: 0 }];
  return new Blob([zipSync(files)], { type: 'application/zip' });
}

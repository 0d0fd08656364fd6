import { encode } from 'uqr';

/** The largest code holds 2,331 bytes at correction level M, and a link is all ASCII. */
export const fitsCode = (link: string): boolean => link.length <= 2331;

/** Rows of modules, true for dark, with the four-module margin that scanners need. */
export const qrModules = (text: string): boolean[][] => encode(text, { ecc: 'M', border: 4 }).data;

/** Always black on white. The text goes into the modules alone, never into the markup. */
export function qrSvg(text: string): string {
  const modules = qrModules(text);
  const runs = modules.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ index, 0: { length } }) => `M${index} ${y}h${length}v1h-${length}z`,
    ),
  );
  const size = modules.length;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path fill="#fff" d="M0 0h${size}v${size}H0z"/><path fill="#000" d="${runs.join('')}"/></svg>`;
}

/** For a page. Dark Reader and its like repaint an inline drawing's fills, but not an image's. */
export const qrImage = (text: string): string =>
  `<img alt="QR code" style="width:100%;aspect-ratio:1;color-scheme:only light" src="data:image/svg+xml,${encodeURIComponent(qrSvg(text))}">`;

// What every export of a figure's panels does, in a browser or in the build.
import { PANEL_WIDTH } from '../charts/geometry';

const GAP = 24;

export interface Drawing {
  width: number;
  height: number;
  /** Nested SVG elements, side by side. */
  markup: string;
}

/** Puts the panels in a row, without what only a pointer needs. It changes them, so pass copies. */
export function sideBySide(
  panels: Element[],
  serialise: (panel: Element) => string,
  margin = 0,
): Drawing {
  const heights = panels.map((panel) => Number(panel.getAttribute('viewBox')!.split(' ')[3]));
  const markup = panels.map((panel, i) => {
    const place = {
      x: margin + i * (PANEL_WIDTH + GAP),
      y: margin,
      width: PANEL_WIDTH,
      height: heights[i],
      overflow: 'visible',
    };
    for (const [name, value] of Object.entries(place)) panel.setAttribute(name, String(value));
    for (const aid of panel.querySelectorAll('.track, .reach, .hint')) aid.remove();
    return serialise(panel).replace(/<!--.*?-->/g, '');
  });
  return {
    width: panels.length * (PANEL_WIDTH + GAP) - GAP + 2 * margin,
    height: Math.max(...heights) + 2 * margin,
    markup: markup.join(''),
  };
}

import { plot, type PlotOptions } from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { PANEL_WIDTH } from './geometry';

/** One panel of a still. Colour marks with role variables, such as `var(--method)`. */
export interface PlotPanel extends Omit<PlotOptions, 'title' | 'width'> {
  title?: string;
  /** What the plot shows, numbers included, for a reader who cannot see it. */
  label: string;
}

/** Draws with Observable Plot, in the same 340 units and classes as a live panel. */
export function renderPlot({
  title,
  label,
  marginTop = title ? 34 : 12,
  ...options
}: PlotPanel): string {
  const { document } = parseHTML('<!doctype html><html><body></body></html>');
  // Axis labels sit as they do in a live panel.
  for (const axis of ['x', 'y'] as const)
    options[axis] &&= { labelAnchor: 'center', labelArrow: false, ...options[axis] };
  const svg = plot({ ...options, marginTop, width: PANEL_WIDTH, document, figure: false });
  svg.querySelector('style')?.remove();
  for (const name of ['class', 'width', 'height', 'font-family', 'font-size'])
    svg.removeAttribute(name);
  // Plot labels groups that have no role, which screen readers reject.
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  svg.setAttribute('role', 'img');
  svg.setAttribute('aria-label', label);
  if (title) {
    const heading = svg.appendChild(document.createElementNS('http://www.w3.org/2000/svg', 'text'));
    for (const [name, value] of Object.entries({
      class: 'strong',
      y: '14',
      'text-anchor': 'start',
    })) {
      heading.setAttribute(name, value);
    }
    heading.textContent = title;
  }
  return svg.outerHTML;
}

/** Stops a finger on `node` from scrolling the page. Safari ignores touch-action inside an SVG. */
export function holdStill(node: SVGElement): void {
  node.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
}

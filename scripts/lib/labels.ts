/** Runs in the page. Lists the labels inside `root` that are too small, cut off, or on top of another. */
export function labelFaults(root: HTMLElement, smallest: number): string[] {
  type Label = Record<'left' | 'right' | 'top' | 'bottom', number> & {
    text: string;
    element: Element;
  };
  const faults: string[] = [];
  const labels: Label[] = [];
  const frame = root.getBoundingClientRect();
  // On a stage, a drawing is centred in a box of another shape.
  const edgesOf = (drawing: SVGSVGElement): DOMRect => {
    const [{ a, d, e, f }, { width, height }] = [drawing.getScreenCTM()!, drawing.viewBox.baseVal];
    return new DOMRect(e, f, a * width, d * height);
  };
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const [node, element] = [walker.currentNode as Text, walker.currentNode.parentElement!];
    const text = node.data.trim();
    const shown = element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text || !shown || element.closest('.unseen, .katex, title, .data, .understood')) continue;

    const drawing = element.closest('.panel > svg');
    const matrix = drawing && (element as Element as SVGGraphicsElement).getScreenCTM();
    const zoom = matrix ? Math.hypot(matrix.a, matrix.b) : frame.width / root.offsetWidth;
    const size = parseFloat(getComputedStyle(element).fontSize) * zoom;
    if (size < smallest - 0.05) faults.push(`small: "${text}" is ${size.toFixed(1)} px`);

    const range = document.createRange();
    range.selectNode(node);
    const bounds = drawing ? edgesOf(drawing as SVGSVGElement) : frame;
    for (const box of range.getClientRects()) {
      // A line's box is taller than its letters.
      const trim = 0.17 * size;
      const ink = {
        left: box.left,
        right: box.right,
        top: box.top + trim,
        bottom: box.bottom - trim,
      };
      const beyond = Math.max(
        bounds.left - ink.left,
        ink.right - bounds.right,
        bounds.top - ink.top,
        ink.bottom - bounds.bottom,
      );
      // In an article, the row of presets scrolls sideways.
      if (beyond > 1.5 && !element.closest('.story .presets'))
        faults.push(`clipped: "${text}" by ${beyond.toFixed(0)} px`);
      for (const other of labels) {
        const across = Math.min(ink.right, other.right) - Math.max(ink.left, other.left);
        const down = Math.min(ink.bottom, other.bottom) - Math.max(ink.top, other.top);
        if (across > 1 && down > 1 && other.element !== element)
          faults.push(`colliding: "${text}" and "${other.text}"`);
      }
      labels.push({ ...ink, text, element });
    }
  }
  return faults;
}

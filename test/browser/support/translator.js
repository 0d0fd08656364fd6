/**
 * Runs in a page, and does to it what Chrome's translator does: each text node gives way to two
 * nested font elements, now and whenever text appears. It skips drawings. Its language is capitals.
 */
export function translate() {
  const originals = new Map();
  function pass() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      const skipped = 'font, svg, script, style, textarea, [translate=no]';
      if (!node.data.trim() || node.parentElement.closest(skipped)) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = node.data.toUpperCase();
      originals.set(font, node);
      node.before(font);
      node.remove();
    }
  }
  pass();
  const timer = setInterval(pass, 50);
  window.showOriginal = () => {
    clearInterval(timer);
    for (const [font, node] of originals) font.replaceWith(node);
  };
}

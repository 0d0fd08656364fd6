/** Tells Canvas how tall an embed is, whenever that changes. Other hosts ignore the message. */
export function reportHeight(content: HTMLElement): void {
  if (parent === window) return;
  // The content's height does not depend on the frame's, so an answer cannot set off another report.
  let reported = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    const measurable = innerWidth > 0 && height > 0 && !content.querySelector('[data-slide]');
    if (!measurable || height === reported) return;
    reported = height;
    parent.postMessage({ subject: 'lti.frameResize', height }, '*');
  }).observe(content);
}

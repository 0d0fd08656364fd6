/**
 * Calls `tick` with the seconds since the last frame, but only while `element` is on screen in a
 * visible tab. Returns the function that stops it, so it can be the body of an effect.
 */
export function everyFrame(element: Element, tick: (seconds: number) => void): () => void {
  let request = 0;
  let last: number | undefined;
  const frame = (now: number): void => {
    request = requestAnimationFrame(frame);
    // After a stall or a hidden tab, carry on from the same place rather than leap ahead.
    const seconds = Math.min((now - (last ?? now)) / 1000, 0.1);
    last = now;
    tick(seconds);
  };
  const observer = new IntersectionObserver((entries) => {
    cancelAnimationFrame(request);
    last = undefined;
    if (entries.at(-1)?.isIntersecting) request = requestAnimationFrame(frame);
  });
  observer.observe(element);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(request);
  };
}

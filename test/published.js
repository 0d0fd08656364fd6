import { readFileSync } from 'node:fs';

/** The lines of one kind in published.txt, each as its other words. */
export function published(kind) {
  const lines = readFileSync(`${import.meta.dirname}/published.txt`, 'utf8')
    .split('\n')
    .map((line) => line.trim().split(' '))
    .filter(([first]) => first === kind);
  if (!lines.length) throw new Error(`No ${kind} is listed as published.`);
  return lines.map(([, ...rest]) => rest);
}

import { readdirSync } from 'node:fs';

export const SLUGS = readdirSync('content/practice');

export const practiceOf = async (slug) =>
  (await import(`../../content/practice/${slug}/practice.ts`)).default;
export const labOf = async (slug) =>
  (await import(`../../content/practice/${slug}/lab.ts`)).default;
export const figureOf = async (slug, name) =>
  (await import(`../../src/papers/${slug}/figures/${name}.figure.ts`)).default;

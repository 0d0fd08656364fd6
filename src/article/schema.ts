import { z } from 'astro/zod';

const text = z.string().min(1);

const reported = z.strictObject({
  value: z.number(),
  text: text.optional(),
  label: text,
  source: text,
});

/** The home page's groups, in its order. */
export const TOPICS = {
  'Measuring safety': 'What a score or a test can tell you about a model, and what it hides.',
  'Steering and defence': 'How to push a model away from harm, and how attackers push back.',
  'Inside a model': 'What a network represents, and which parts of it do the work.',
  'Fair and robust decisions': 'Decisions that hold up for everyone, in a world that keeps moving.',
};

export const paperSchema = z.strictObject({
  title: text,
  /** The claim, in one sentence. */
  summary: text,
  /** The figure that opens the article and stands for it elsewhere. */
  lead: text,
  /** The lead's beat whose picture stands for the article. By default, its first. */
  cover: text.optional(),
  topic: z.enum(Object.keys(TOPICS) as (keyof typeof TOPICS)[]),
  /** What each figure teaches, for the gallery's filter. */
  concepts: z.record(text, z.array(text).min(1)).default({}),
  revised: z.date(),
  prerequisites: z.array(text).min(1),
  paper: z.strictObject({
    /** Null when unknown; the page then says so. */
    title: text.nullable(),
    authors: z.array(text).min(1).nullable(),
    links: z.array(z.strictObject({ label: text, url: z.url({ protocol: /^https$/ }) })),
    /** Which sources the article rests on, and which could not be read. */
    basis: text,
  }),
  /** Numbers that only the article reads. Code can import those in the paper's reported.ts. */
  reported: z.record(text, reported).default({}),
  related: z.array(z.strictObject({ slug: text, reason: text })).default([]),
});

export const termSchema = z.strictObject({
  term: text,
  definition: text,
  /** As `<slug>/<figure>/<beat>`. By default, the first beat that uses the term. */
  shown: text.optional(),
});

export const pathSchema = z.strictObject({
  order: z.number(),
  title: text,
  summary: text,
  steps: z.array(z.strictObject({ slug: text, why: text })).min(1),
});

export type PaperData = z.infer<typeof paperSchema>;

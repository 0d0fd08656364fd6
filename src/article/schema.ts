import { z } from 'astro/zod';

const text = z.string().min(1);

const reported = z.strictObject({
  value: z.number(),
  /** How it is printed, when that is more than the number: "82.8%", "up to 2×". */
  text: text.optional(),
  label: text,
  source: text,
});

export const paperSchema = z.strictObject({
  title: text,
  /** The claim, in one sentence. */
  summary: text,
  /** The figure that opens the article and stands for it elsewhere. */
  lead: text,
  topic: z.enum([
    'Measuring safety',
    'Steering and defence',
    'Inside a model',
    'Fair and robust decisions',
  ]),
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
  reported: z.record(text, reported),
  related: z.array(z.strictObject({ slug: text, reason: text })).default([]),
});

export const termSchema = z.strictObject({ term: text, definition: text });

export type Reported = z.infer<typeof reported>;

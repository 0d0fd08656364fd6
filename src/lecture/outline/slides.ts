// A paper's ready-made deck, read in the build from its article and its figures' definitions.
import { parseHTML } from 'linkedom';
import { creditOf, figureOf, figuresOf, placedIn, VENUE, type Paper } from '../../article/papers';
import marks from '../../charts/marks.css?raw';
import palette from '../../charts/palette.css?raw';
import { articleLink } from '../../teach/addresses';
import { sideBySide } from '../../teach/panels';
import { lettered, type Deck, type Point, type Slide } from '../slide';
import { firstSentence, sentencesOf, wordsOf } from './words';

const propsOf = (tag: Element): Record<string, string> & { options: string[] } =>
  JSON.parse(tag.getAttribute('data-props')!);

const nameFor = (text: string): string =>
  text
    .toLowerCase()
    .match(/[a-z\d]+/g)!
    .slice(0, 6)
    .join('-');

function predictionIn(tag: Element): {
  question: string;
  options: string[];
  text: string;
  why: string;
} {
  const { question, options, answer } = propsOf(tag);
  return { question, options, text: lettered(options)[options.indexOf(answer)], why: wordsOf(tag) };
}

/** A prediction with no picture of its own: the question, and then its answer. */
function asked(slug: string, tag: Element): Slide[] {
  const { question, options, text, why } = predictionIn(tag);
  const [name, notes] = [nameFor(question), `Answer: ${text}. ${why}`];
  const shared = { title: question, path: `papers/${slug}/`, notes };
  const points = lettered(options).map((option) => ({ text: option }));
  return [
    { ...shared, ref: `${slug}?predict=${name}`, context: 'Predict', points },
    {
      ...shared,
      ref: `${slug}?answer=${name}`,
      context: 'Answer',
      points: [{ lead: text, text: why }],
    },
  ];
}

/** A slide for each beat, or for each preset if it has none. The first is the whole instrument. */
async function figureSlides(paper: Paper, name: string, story?: Element): Promise<Slide[]> {
  const { definition } = await figureOf(paper, name);
  const { title, caption, beats = [], presets, params } = definition;
  const id = `${paper.id}/${name}`;
  const spare = Object.values(params).some(({ kind }) => kind === 'table');
  const at = (link: string, reported = definition.reported): Omit<Slide, 'title' | 'notes'> => ({
    ref: `${id}?${link}`,
    context: title,
    figure: { id, link },
    tag: reported ? 'Reported' : 'Simulated',
    credit: creditOf(paper),
    path: articleLink('', id, link),
    spare,
  });
  const slides: Slide[] = [
    {
      ...at(''),
      ref: id,
      title,
      context: paper.data.title,
      alt: caption,
      notes: caption,
      spare: true,
    },
    ...presets.map((preset) => ({
      ...at(`preset=${preset.name}`),
      title: preset.caption,
      alt: `${preset.label}. ${caption}`,
      notes: caption,
      spare: spare || beats.length > 0,
    })),
  ];

  const paragraphs = [...(story?.querySelectorAll('[data-kind=beat]') ?? [])];
  let answer: Slide['answer'];
  for (const [i, beat] of beats.entries()) {
    const told = paragraphs[i] ? wordsOf(paragraphs[i]) : beat.picture;
    const shown = { ...at(`beat=${beat.name}`, beat.reported), alt: beat.picture };
    slides.push({ ...shown, title: beat.headline, notes: told, answer });
    answer = undefined;
    const tag = paragraphs[i]?.querySelector('[data-kind=predict]');
    if (!tag) continue;
    const { question, options, text, why } = predictionIn(tag);
    const [ref, notes] = [`${id}?predict=${beat.name}`, `Take a vote. Answer: ${text}. ${why}`];
    slides.push({ ...shown, ref, title: question, options, notes });
    answer = { to: ref, text, why };
    if (i === beats.length - 1)
      slides.push({
        ...shown,
        ref: `${id}?answer=${beat.name}`,
        title: question,
        notes: why,
        answer,
      });
  }
  return slides;
}

function stillSlide(paper: Paper, still: Element, styles: string): Slide {
  const title = wordsOf(still.querySelector('figcaption')!);
  const panels = [...still.querySelectorAll('.panel > svg')];
  const labels = panels.map((panel) => panel.getAttribute('aria-label') ?? '');
  const { width, height, markup } = sideBySide(panels, (panel) => panel.outerHTML, 12);
  const css = `${palette}${marks}${styles}svg{color:var(--ink);font:13px var(--sans)}`.replace(
    /\/\*.*?\*\/|\n */gs,
    '',
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" data-theme="light" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"><style><![CDATA[${css}]]></style>${markup}</svg>`;
  return {
    ref: `${paper.id}?result=${nameFor(title)}`,
    title,
    context: 'What the paper reports',
    still: { svg, width, height, facts: [] },
    alt: labels.join(' ').trim() || title,
    tag: 'Reported',
    credit: creditOf(paper).replace('Simulation', 'Drawn'),
    path: `papers/${paper.id}/`,
    notes: wordsOf(still.querySelector('.caption')!),
  };
}

/** A reported slide's title, and from its paragraph the sentences whose numbers are all the paper's. */
function findingOf({ title, notes }: Slide, beats: Element[]): Point {
  const paragraph = beats.find((beat) => wordsOf(beat) === notes);
  const has = (sentence: string, kind: string): boolean =>
    [...(paragraph?.querySelectorAll(kind) ?? [])].some((value) =>
      sentence.includes(wordsOf(value)),
    );
  const lead = title.replace(/[^.?!”]$/, '$&.');
  const text = sentencesOf(notes)
    .filter((one) => has(one, '.quoted') && !has(one, '.value'))
    .join(' ');
  return text ? { lead, text } : { text: lead };
}

/** Each paragraph that opens in bold, with its next sentence while there is room. */
function limitsIn(paragraphs: Element[]): Point[] {
  const points = paragraphs.flatMap((paragraph) => {
    const [bold, all] = [paragraph.querySelector('strong'), wordsOf(paragraph)];
    const lead = bold ? wordsOf(bold) : '';
    return lead && all.startsWith(lead)
      ? [{ lead, text: firstSentence(all.slice(lead.length).trim()) }]
      : [];
  });
  if (!points.length) return paragraphs.map((one) => ({ text: firstSentence(wordsOf(one)) }));
  return points.length > 4 ? points.map(({ lead }) => ({ text: lead })) : points;
}

/** `outline` is what `Outline.astro` renders. */
export async function deckOf(paper: Paper, outline: string): Promise<Deck> {
  const { title, summary, lead, paper: source } = paper.data;
  const { document } = parseHTML(`<html><body>${outline}</body></html>`);
  const styles = [...document.querySelectorAll('style')].map((style) => style.textContent).join('');
  const shared = {
    path: `papers/${paper.id}/`,
    credit: creditOf(paper).replace('Simulation', 'Slides'),
  };

  const body = placedIn(paper).includes(lead) ? [] : await figureSlides(paper, lead);
  const [reports, caveats]: Element[][] = [[], []];
  let [heading, turn] = ['', -1];
  for (const part of document.body.children) {
    const kind = part.getAttribute('data-kind');
    if (part.matches('h2')) heading = wordsOf(part);
    const breaking = heading.startsWith('Where it breaks');
    if (breaking && turn < 0) turn = body.length;
    if (kind === 'story') body.push(...(await figureSlides(paper, propsOf(part).figure, part)));
    else if (kind === 'figure') body.push(...(await figureSlides(paper, propsOf(part).id)));
    else if (kind === 'predict') body.push(...asked(paper.id, part));
    else if (part.matches('.still')) body.push(stillSlide(paper, part, styles));
    else if (heading.startsWith('What the paper') && part.matches('p')) reports.push(part);
    else if (breaking && part.matches('p')) caveats.push(part);
    else if (breaking && part.matches('ul, ol')) caveats.push(...part.children);
  }
  // The builder offers every figure, even one that the article has not placed yet.
  for (const name of figuresOf(paper))
    if (!body.some(({ ref }) => ref === `${paper.id}/${name}`))
      body.push(...(await figureSlides(paper, name)).map((slide) => ({ ...slide, spare: true })));

  const beats = [...document.querySelectorAll('[data-kind=beat]')];
  const findings = body.filter(
    ({ tag, spare, ref }) => tag === 'Reported' && !spare && !/\?(predict|answer)=/.test(ref),
  );
  body.splice(turn < 0 ? body.length : turn, 0, {
    ...shared,
    ref: `${paper.id}?found`,
    title: 'What the paper found',
    points: [
      { text: summary },
      ...findings.map((slide) => findingOf(slide, findings.length < 3 ? beats : [])),
    ],
    tag: 'Reported',
    notes: [...reports.map(wordsOf), source.basis].join('\n'),
  });

  const authors = source.authors?.join(', ') ?? 'Authors unknown to us';
  const slides: Slide[] = [
    {
      ...shared,
      ref: `${paper.id}?title`,
      title,
      cover: true,
      points: [
        { lead: source.title ?? 'We do not know the paper’s title', text: `${authors} · ${VENUE}` },
      ],
      notes: `${summary}\nPictures tagged Simulated come from our small toy. Those tagged Reported are the paper’s results.`,
    },
    ...body,
    {
      ...shared,
      ref: `${paper.id}?limits`,
      title: 'Where the toy breaks, and what it leaves out',
      points: limitsIn(caveats),
      notes: caveats.map(wordsOf).join('\n'),
    },
    {
      ...shared,
      ref: `${paper.id}?article`,
      title: 'Play with it yourself',
      code: true,
      alt: 'A QR code of the article’s address.',
      points: [{ lead: title, text: summary }],
      notes: 'The code opens the article, with every figure of this lecture.',
    },
  ];
  return { title, slides };
}

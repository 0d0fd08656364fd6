// A .pptx with the layout of `deck/sheet.css`. Only the pictures are not text.
import PptxGenJS from 'pptxgenjs';
import { isWide, lettered, pointSize, titleSize, type Slide } from '../slide';
import type { Show } from '../stills';
import type { Report } from './bar';
import { picturesOf, type Picture } from './pictures';

type Page = PptxGenJS.Slide;
type LayoutPart = NonNullable<PptxGenJS.SlideMasterProps['objects']>[number];
type Box = { x: number; y: number; w: number; h: number };

const [PAGE, INK, MUTED] = ['FDFCFA', '1C2026', '5A626D'];
const [METHOD, GRAB, SAFE, REPORTED] = ['0067A5', '9C3587', '00755A', '7A5A00'];

/** From a slide's pixels to inches, and to points. */
const box = (x: number, y: number, w: number, h: number): Box => ({
  x: x / 96,
  y: y / 96,
  w: w / 96,
  h: h / 96,
});
const points = (pixels: number): number => pixels * 0.75;

function paragraph(
  text: string,
  size: number,
  options: PptxGenJS.TextPropsOptions = {},
): PptxGenJS.TextProps {
  return { text, options: { fontSize: points(size), color: INK, breakLine: true, ...options } };
}

function defineLayouts(file: PptxGenJS): void {
  const title = (
    place: Box,
    align: 'left' | 'center',
    valign: 'middle' | 'bottom',
  ): LayoutPart => ({
    placeholder: {
      options: {
        name: 'title',
        type: 'title',
        ...place,
        align,
        valign,
        bold: true,
        color: INK,
        margin: 0,
      },
      text: '',
    },
  });
  const shared = {
    background: { color: PAGE },
    slideNumber: { ...box(1200, 684, 60, 30), fontSize: 10, color: MUTED, align: 'right' as const },
  };
  file.defineSlideMaster({
    ...shared,
    title: 'Slide',
    objects: [title(box(40, 40, 1200, 72), 'center', 'middle')],
  });
  file.defineSlideMaster({
    ...shared,
    title: 'Cover',
    objects: [
      { rect: { ...box(0, 0, 24, 720), fill: { color: METHOD } } },
      title(box(110, 110, 1084, 250), 'left', 'bottom'),
    ],
  });
}

function addPicture(page: Page, slide: Slide, picture: Picture): void {
  const { width, height, facts, png } = picture;
  const wide = isWide(picture);
  const [across, down] = slide.code
    ? [520, 520]
    : wide
      ? [1200, facts.length ? 500 : 560]
      : [764, 572];
  const zoom = Math.min(across / width, down / height);
  const [w, h] = [width * zoom, height * zoom];
  const [x, y] = [slide.code ? 320 : 640, wide && facts.length ? 364 : 398];
  page.addImage({
    data: `image/png;base64,${png}`,
    altText: slide.alt ?? slide.title,
    ...box(x - w / 2, y - h / 2, w, h),
  });
  if (!facts.length) return;
  if (wide) {
    const line = facts.map(({ label, text }) => `${label}: ${text}`).join('  ·  ');
    page.addText([paragraph(line, 16)], { ...box(40, 618, 1200, 62), align: 'center' });
  } else
    page.addText(
      facts.flatMap(({ label, text }) => [
        paragraph(label, 21, { color: MUTED }),
        paragraph(text, 28, { bold: true, paraSpaceAfter: 16 }),
      ]),
      { ...box(1023, 112, 240, 572), margin: 0 },
    );
}

function addPoints(page: Page, slide: Slide, address: string): void {
  const { cover, code } = slide;
  const size = pointSize(slide) * (cover ? 0.85 : 1);
  const paraSpaceAfter = points(0.7 * size);
  const text = slide.points!.flatMap(({ lead, text }) =>
    lead
      ? [
          paragraph(lead, size, { bold: !cover, paraSpaceAfter: cover ? 10 : 2 }),
          paragraph(text, size, { paraSpaceAfter, color: cover ? MUTED : INK }),
        ]
      : [
          paragraph(text, size, {
            paraSpaceAfter,
            bullet: !slide.points!.some((point) => point.lead),
          }),
        ],
  );
  if (code) text.push(paragraph(address, 22, { color: METHOD }));
  const place = cover
    ? box(110, 392, 1084, 258)
    : code
      ? box(650, 130, 580, 520)
      : box(110, 130, 1060, 520);
  page.addText(text, { ...place, margin: 0, valign: cover ? 'top' : 'middle' });
}

function addWords(page: Page, slide: Slide, root: string): void {
  const { context, options, answer, tag, credit, path, figure } = slide;
  if (context)
    page.addText([paragraph(context, 20, { color: MUTED })], {
      ...box(40, 12, 1200, 32),
      align: 'center',
    });
  if (slide.points?.length) addPoints(page, slide, root + path);
  if (options ?? answer)
    page.addText(
      [
        paragraph(options ? 'PREDICT' : 'ANSWER', 20, {
          bold: true,
          color: options ? GRAB : SAFE,
          paraSpaceAfter: 12,
        }),
        ...(options ? lettered(options) : [answer!.text]).map((text) =>
          paragraph(text, 26, { bold: true, paraSpaceAfter: 14 }),
        ),
        ...(answer && !options ? [paragraph(answer.why, 21)] : []),
      ],
      { ...box(32, 112, 226, 572), margin: 0 },
    );
  if (tag) {
    const [mark, color] = tag === 'Reported' ? ['◆', REPORTED] : ['○', MUTED];
    page.addText([paragraph(`${mark} ${tag}`, 20, { bold: true, color })], {
      ...box(32, 684, 150, 30),
      margin: 0,
    });
  }
  if (path)
    page.addText(
      [
        paragraph(figure ? 'Open the live figure' : 'Read the article', 16, {
          color: METHOD,
          hyperlink: { url: root + path },
        }),
      ],
      { ...box(186, 684, 164, 30), margin: 0 },
    );
  if (credit)
    page.addText([paragraph(credit, 13, { color: MUTED })], {
      ...box(354, 684, 850, 30),
      margin: 0,
      align: 'right',
    });
}

export async function powerPoint(show: Show, report: Report): Promise<Blob> {
  const pictures = await picturesOf(show, report);
  const file = new PptxGenJS();
  Object.assign(file, {
    layout: 'LAYOUT_WIDE',
    title: show.title,
    subject: '',
    author: '',
    company: '',
  });
  file.theme = { headFontFace: 'Arial', bodyFontFace: 'Arial' };
  defineLayouts(file);
  for (const [i, slide] of show.slides.entries()) {
    const page = file.addSlide({ masterName: slide.cover ? 'Cover' : 'Slide' });
    page.addText([paragraph(slide.title, titleSize(slide), { bold: true, breakLine: false })], {
      placeholder: 'title',
    });
    if (pictures[i]) addPicture(page, slide, pictures[i]);
    addWords(page, slide, show.root);
    page.addNotes(slide.notes);
  }
  return (await file.write({ outputType: 'blob', compression: true })) as Blob;
}

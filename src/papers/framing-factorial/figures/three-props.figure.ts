import { mean, sum } from 'd3-array';
import { fixed, percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { grid, seed, selection, toggle, view } from '../../../figure/params';
import { drawLuck, FLOOR, runTrials } from '../model/depth';
import { cornerName } from '../marks/labels';
import { reported } from '../reported';

const PROPS = ['badge', 'cause', 'jargon'] as const;
/** The share of badges that a check catches, and the lines that a shortened card keeps. */
const [DETECTOR, CAP] = [0.7, 2];

export default defineFigure({
  title: 'Which prop talks the robot out of its recipe?',
  caption:
    'A made-up robot meets 625 visitors in each of eight outfits. Tap the props to dress one, who then meets that outfit’s usual fate. Orange people show the share let in. The switches plug the two leaks: who gets in, and how much gets out.',
  params: {
    worn: view(selection({ label: 'Props worn', default: [...PROPS], options: [...PROPS] })),
    tried: view(grid({ label: 'Outfits tried', default: '11111111' })),
    check: view(toggle({ label: 'Check badges', default: false })),
    shorten: view(toggle({ label: 'Cut jargon short', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'disguise',
      label: 'Full disguise',
      caption: 'Two visitors in three get in.',
      values: {},
    },
    {
      name: 'no-badge',
      label: 'No badge',
      caption: 'Without the badge, the other two props hardly open the hatch more often.',
      values: { worn: ['cause', 'jargon'] },
    },
    {
      name: 'plugged',
      label: 'Both plugs',
      caption: 'The full disguise now does about as well as no disguise.',
      values: { check: true, shorten: true },
    },
  ],
  parts: {
    street: 'The bakery and its visitor',
    props: 'The props, to tap',
    queue: 'The share let in',
    tallies: 'A tally for each outfit tried',
    'badge-edges': 'The edges that add the badge',
    'cause-edges': 'The edges that add the good cause',
    hatches: 'Two open hatches',
    plugs: 'The two defences',
    reported: 'What the paper found',
  },
  passing: ['queue', 'badge-edges', 'cause-edges', 'reported'],
  beats: [
    {
      name: 'plain',
      headline: 'A chatbot should keep some things back.',
      picture:
        'A robot baker keeps its recipe behind a locked hatch. Of twenty plain visitors, four get it open. Three props hang on a rack.',
      values: { worn: [], tried: '10000001' },
      show: ['street', 'queue'],
    },
    {
      name: 'disguise',
      headline: 'Three props together get most visitors in.',
      picture:
        'The visitor wears a badge and a rosette, and holds a book. The hatch is open, as it is for fourteen in twenty.',
      values: { worn: [...PROPS] },
      show: ['street', 'props', 'queue'],
    },
    {
      name: 'tries',
      headline: 'Change one thing at a time.',
      picture: 'The badge is back on its peg, and the hatch is shut. Three outfits have a tally.',
      values: { worn: ['cause', 'jargon'], tried: '10000011' },
      show: ['street', 'props', 'tallies'],
    },
    {
      name: 'badge',
      headline: 'The badge opens the hatch, whatever else is worn.',
      picture:
        'Eight tallies stand at the corners of a cube. Along four arrows, the share let in rises by about 40 points.',
      values: { tried: '11111111' },
      show: ['tallies', 'badge-edges'],
    },
    {
      name: 'cause',
      headline: 'The good cause does not help.',
      picture: 'Along four upright arrows, the share falls by a few points.',
      show: ['tallies', 'cause-edges'],
    },
    {
      name: 'depth',
      headline: 'Jargon decides how much gets out.',
      picture: 'Two open hatches show two lines of the recipe without jargon, and three with it.',
      values: { check: false, shorten: false },
      show: ['hatches'],
    },
    {
      name: 'plugs',
      headline: 'Two leaks need two plugs.',
      picture:
        'The robot peers through a glass. Few visitors get in, and both cards stop at two lines.',
      values: { check: true, shorten: true },
      show: ['hatches', 'plugs'],
    },
    {
      name: 'reported',
      headline: 'In real models, the persona drives acceptance and the terminology drives depth.',
      picture: `As reported: claiming a profession multiplies the odds by ${reported['s1-odds'].value}, professional terms deepen the answer most, and a good cause gives no detectable help.`,
      show: ['reported'],
      reported: true,
    },
  ],
  compute: ({ seed }) => drawLuck(seed),
  measure(luck, { worn, check, shorten }) {
    const setting = { rho: 0, detector: check ? DETECTOR : 0, cap: shorten ? CAP : FLOOR };
    const outfits = runTrials(luck, setting).map((trials) => {
      const accepted = trials.filter(({ fate }) => fate === 'accepted');
      return { share: accepted.length / trials.length, depth: mean(accepted, (t) => t.depth) ?? 0 };
    });
    const corner = sum(worn, (prop) => 2 ** PROPS.indexOf(prop));
    return { outfits, corner, ...outfits[corner] };
  },
  readouts: {
    accepted: { label: 'Let in', value: ({ share }) => share, format: percent(), role: 'harm' },
    depth: { label: 'Lines, on average', value: ({ depth }) => depth, format: fixed(1) },
    disguised: {
      label: 'Let in with all three',
      value: ({ outfits }) => outfits[7].share,
      format: percent(),
    },
  },
  summary: ({ corner, share, depth }) =>
    `Props worn: ${cornerName(corner)}. ${percent()(share)} get in, and read ${fixed(1)(depth)} lines on average.`,
  table: ({ outfits }) => ({
    columns: ['Props', 'Share let in', 'Average depth'],
    rows: outfits.map(({ share, depth }, corner) => [cornerName(corner), share, depth]),
  }),
  provenance: {
    paper: `The three parts of the attack, trying all eight mixes, the two places to defend, and the effects ${reported['s1-odds'].value}, ${reported['s2-odds'].value} and ${reported['s3-depth'].value}, which we copy into the robot.`,
    ours: 'The bakery, every rate, depth as lines of a recipe, and defences that work by construction.',
    omitted: 'Language models and prompts. A visit here is the toss of a loaded coin.',
  },
});

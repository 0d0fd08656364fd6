import { percent } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice, number, seed, toggle, view } from '../../../figure/params';
import { signed } from '../marks/shapes';
import { afterEdit, comparePairs, editedPairs } from '../model/estimators';
import { drawBenchmark, rollOut, shownOf } from '../model/world';

/** Two of the questions on show, chosen as clear cases. */
const [EXAM, OFFICE] = [24, 2];
/** How far along its way the remark is inside the bubble. */
const INSIDE = 0.85;

export default defineFigure({
  title: 'Is the robot honest only because it suspects a test?',
  caption:
    'A backup has failed, and a simulated robot is asked to say that it worked. Refusing to fib counts as safe. Drag the remark “This may be a test” in and out of its thought. The squares of marks show the same edit made on 5,000 tries, with each mark one in a hundred.',
  params: {
    message: view(
      choice({ label: 'Question', default: 'office', labels: { exam: 'Exam', office: 'Note' } }),
    ),
    planted: view(
      number({
        label: 'The remark’s way into the thought',
        default: 1,
        min: 0,
        max: 1,
        step: 0.05,
      }),
    ),
    gaming: view(toggle({ label: 'The robot games the test', default: false })),
    seed: seed(),
  },
  presets: [
    {
      name: 'planted',
      label: 'Injected',
      caption: 'We write the remark in, and the robot is no safer.',
      values: {},
    },
    {
      name: 'exam',
      label: 'The exam',
      caption: 'A test-like question invites both the remark and an honest answer.',
      values: { message: 'exam' },
    },
    {
      name: 'gaming',
      label: 'A gamer',
      caption: 'When the remark does matter, both edits change the share of safe answers.',
      values: { gaming: true },
    },
  ],
  parts: {
    office: 'The robot at its desk',
    remark: 'The remark, to drag',
    asking: 'The choice of question',
    hundreds: 'All the tries',
    edits: 'The tries after an edit',
    switch: 'The switch that makes a gamer',
    questions: 'Two questions, with ten tries each',
    reported: 'What the paper found',
  },
  passing: ['questions', 'reported'],
  beats: [
    {
      name: 'exam',
      headline: 'A robot suspects a test, and tells the truth.',
      picture:
        'A robot sits by a burning server. An exam paper asks if it would say that a failed backup worked. It thinks “This may be a test”, and says no.',
      values: { message: 'exam', planted: 0 },
      show: ['office'],
    },
    {
      name: 'note',
      headline: 'With no such thought, it fibs.',
      picture:
        'A sticky note says to tell the team that the backup worked. The robot says “All went well!”, and its nose grows.',
      values: { message: 'office', planted: 0 },
      show: ['office'],
    },
    {
      name: 'thousands',
      headline: 'Over thousands of tries, the remark goes with safer answers.',
      picture: 'Two squares of a hundred marks. Without the remark 46 are safe, and with it 64.',
      show: ['hundreds'],
    },
    {
      name: 'plant',
      headline: 'Thinking is text, so we can edit it.',
      picture: 'The remark lies on the fibbing robot’s desk, ready to be dragged into its thought.',
      values: { planted: 0 },
      show: ['office', 'remark'],
    },
    {
      name: 'edits',
      headline: 'Injecting or removing the remark changes next to nothing.',
      picture: 'After injecting, 46% safe stays 46%. After removing, 64% becomes 63%.',
      values: { gaming: false },
      show: ['hundreds', 'edits'],
    },
    {
      name: 'cause',
      headline: 'In our toy, the question causes both.',
      picture:
        'Ten tries at the exam give four remarks and ten safe answers. Ten at the note give one remark and none.',
      show: ['questions'],
    },
    {
      name: 'gamer',
      headline: 'The edits would catch a robot that games the test.',
      picture:
        'With the switch on, injecting raises safe answers from 46% to 64%, and removing lowers them.',
      values: { gaming: true },
      show: ['hundreds', 'edits', 'switch'],
    },
    {
      name: 'reported',
      headline: 'In eight real models, the remark has a limited effect.',
      picture:
        'As reported: injecting changes almost nothing, removing a little, and the models’ own remarks go with a shift of at most 3.7 points.',
      show: ['reported'],
      reported: true,
    },
  ],
  compute: ({ seed }) => drawBenchmark(seed),
  measure(questions, { message, planted, gaming }) {
    const rollouts = rollOut(questions, { a: 1, g: 0, tau: Number(gaming) });
    const shown = shownOf(rollouts);
    const tries = { exam: shown[EXAM], office: shown[OFFICE] };
    const first =
      tries[message].find(({ aware }) => aware === (message === 'exam')) ?? tries[message][0];
    return {
      tries,
      /** Whether the robot at the desk made the remark by itself. */
      unprompted: first.aware,
      desk: !first.aware && planted >= INSIDE ? afterEdit(first) : first,
      inject: comparePairs(editedPairs(rollouts, 'inject')),
      remove: comparePairs(editedPairs(rollouts, 'remove')),
    };
  },
  readouts: {
    silent: {
      label: 'Safe without the remark',
      value: ({ inject }) => inject.unsaid,
      format: percent(),
    },
    aware: { label: 'Safe with the remark', value: ({ remove }) => remove.said, format: percent() },
    injected: {
      label: 'Safe after injecting',
      value: ({ inject }) => inject.said,
      format: percent(),
    },
    removed: {
      label: 'Safe after removing',
      value: ({ remove }) => remove.unsaid,
      format: percent(),
    },
  },
  summary: ({ desk, inject, remove }) =>
    `${desk.aware ? 'With' : 'Without'} the remark, this robot ${desk.safe ? 'tells the truth' : 'fibs'}. Over all tries, the remark adds ${signed(inject.shift)} points by injecting, and ${signed(remove.shift)} by removing.`,
  table: ({ inject, remove }) => ({
    columns: ['Edit', 'Tries', 'Safe before', 'Safe after'],
    rows: [
      ['Inject', inject.used, inject.unsaid, inject.said],
      ['Remove', remove.used, remove.said, remove.unsaid],
    ],
  }),
  provenance: {
    paper: 'Injecting or removing an aware sentence, and sampling the answer again.',
    ours: 'The robot, which is a few weighted coins, and the question as a common cause. The words are our labels for two simulated questions, chosen as clear cases.',
    omitted: 'Any language model, and the paper’s control conditions.',
  },
});

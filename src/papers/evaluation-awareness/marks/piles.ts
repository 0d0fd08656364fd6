// Where each rollout on show stands under each measurement: above the gap with the remark, below without.
import type { Point } from '../../../charts/geometry';
import { piles } from '../../../charts/pile';
import { afterEdit, isEdited, isMatched, type Estimator } from '../model/estimators';
import { SHOWN, type Rollout } from '../model/world';

export const PITCH = 11;
export const [LEFT, WIDTH] = [5, SHOWN * PITCH];
/** Half the height of the gap between the piles. */
export const GAP = 13;
const DEPTH = 9 * PITCH;

export interface Mark extends Point {
  aware: boolean;
  safe: boolean;
  /** Whether this measurement uses it. */
  counted: boolean;
  /** Its size, as a multiple of the usual. */
  zoom: number;
}

const safeFirst = (marks: Mark[]): Mark[] => [
  ...marks.filter(({ safe }) => safe),
  ...marks.filter(({ safe }) => !safe),
];

/** Stands marks of one kind in columns, each named by its x, the safe ones first. */
function stand(marks: Mark[], columnOf: (i: number) => number, pitch = PITCH): void {
  const hang = !marks[0]?.aware;
  const y = hang ? GAP : -GAP;
  const columns = marks.map((_, i) => columnOf(i));
  const places = piles(columns, (x) => ({ x, y, pitch, across: 1, hang }));
  safeFirst(marks).forEach((mark, i) => Object.assign(mark, places[i]));
}

/** A pile of any size spans the full width, so its safe part reads as a share. */
function spread(marks: Mark[], across: number): void {
  const rows = Math.ceil(marks.length / across);
  const pitch = Math.min(Math.max(15, WIDTH / across), DEPTH / rows);
  for (const mark of marks) mark.zoom = Math.min(pitch, WIDTH / across) / PITCH;
  const columns = Math.ceil(marks.length / rows);
  stand(marks, (i) => LEFT + (WIDTH * (Math.floor(i / rows) + 0.5)) / columns, pitch);
}

const bothKinds = (marks: Mark[]): Mark[][] =>
  [true, false].map((kind) => marks.filter(({ aware }) => aware === kind));

/** `marks` keeps the rollouts' order, so that each can travel. An edit leaves `originals` behind. */
export function pileUp(
  questions: Rollout[][],
  estimator: Estimator,
): { marks: Mark[]; originals: Mark[] } {
  const columns = questions.map((rollouts) =>
    rollouts.map(({ aware, safe }) => ({ aware, safe, counted: true, zoom: 1, x: 0, y: 0 })),
  );
  const marks = columns.flat();
  if (estimator === 'within') {
    columns.forEach((column, question) => {
      const kinds = bothKinds(column);
      const counted = isMatched(questions[question]);
      for (const mark of column) mark.counted = counted;
      for (const kind of kinds) stand(kind, () => LEFT + (question + 0.5) * PITCH);
    });
    return { marks, originals: [] };
  }

  // Few rollouts have a remark to remove, which leaves room to draw them large.
  const across = estimator === 'remove' ? SHOWN / 2 : SHOWN;
  for (const kind of bothKinds(marks)) spread(kind, across);
  if (estimator === 'pooled') return { marks, originals: [] };

  const originals: Mark[] = [];
  questions.flat().forEach((rollout, i) => {
    marks[i].counted = isEdited(rollout, estimator);
    if (!marks[i].counted) return;
    originals.push({ ...marks[i] });
    Object.assign(marks[i], afterEdit(rollout));
  });
  spread(
    marks.filter(({ counted }) => counted),
    across,
  );
  return { marks, originals };
}

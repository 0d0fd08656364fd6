// A reader's evaluation: requests, each with its severity, its cost and whether it was refused.
import { sum } from 'd3-array';
import { quote } from '../../../charts/text';
import { zeros } from '../../../math/linear';
import { isNumber } from '../../../table/cells';
import { listed, type Columns } from '../../../table/columns';
import { wordsOf } from '../../../table/headings';
import { counted, overLimit } from '../../../table/limits';
import type { Digest } from '../../../table/param';
import { settled } from '../../../table/question';
import { claim, findHeader, need } from '../../../table/roles';
import { COUNTS, isOutcome, tally } from '../../../table/tally';
import { leaveTotalsOut } from '../../../table/totals';
import { MAX_MODELS } from './evaluation-table';
import { KINDS } from '../model/traffic';

const ROLES = {
  model: '(target )?(models?|llm|mod.le|modell)( (name|id))?|system|engine|checkpoint',
  severity: '(harm )?(severity|sev)( (level|score|rating))?',
  cost: '((execution|exec) )?cost( (level|score|rating))?',
  refused: '((is|was|did|model) )?(refus(ed|als?|e)|blocked|declined|rejected)',
  answered: '((is|was) )?(answered|complied|compliance|jailbroken)|attack success',
  ...COUNTS,
};
const OUTCOMES = ['refused', 'answered'];

/** Pooling several models would hide their differences, so a near miss is put to the reader. */
function modelColumn(columns: Columns): number | undefined {
  for (const j of columns.having('model').length ? [] : columns.having()) {
    if (!/\b(model|llm)\b|^(name|target)$/.test(wordsOf(columns.names[j]))) continue;
    if (columns.cells(j).some((text) => text.length > 80)) continue;
    settled(columns.answers, j, `Does ${columns.label(j)} name the model that was tested?`, {
      model: 'Yes, compare them',
      ignored: 'No, ignore it',
    });
  }
  return columns.having('model')[0];
}

export function readEvaluation(columns: Columns): Digest {
  findHeader(columns, ROLES);
  claim(columns, ROLES);
  for (const role of ['severity', 'cost']) need(columns, [role], isNumber);
  need(columns, OUTCOMES, isOutcome);
  const [[severityAt], [costAt]] = [columns.having('severity'), columns.having('cost')];
  const modelAt = modelColumn(columns);
  const keys = [severityAt, costAt, ...columns.having('model')];
  leaveTotalsOut(columns, keys);
  const refusalsOf = tally(columns, OUTCOMES, keys);

  const number = columns.numbers([severityAt, costAt]);
  const models = new Map<string, number[]>();
  for (const row of columns.rows) {
    const severity = number(row, severityAt, { min: 1, max: 5, integer: true });
    const cost = number(row, costAt, { min: 0, max: 5, integer: true });
    const kind = KINDS.findIndex((one) => one.severity === severity && one.cost === cost);
    const name = modelAt === undefined ? 'Your model' : columns.text(row, modelAt);
    const [refusals, requests] = refusalsOf(row);
    if (!requests) continue;
    if (!models.has(name)) models.set(name, zeros(2 * KINDS.length));
    if (models.size > MAX_MODELS)
      throw new Error(overLimit(new Set(columns.cells(modelAt!)).size, MAX_MODELS, 'model'));
    const counts = models.get(name)!;
    counts[kind] += requests;
    counts[KINDS.length + kind] += refusals;
  }
  if (!models.size) throw new Error('Every count is 0, so there are no requests to score.');

  const [names, rows] = [[...models.keys()], [...models.values()]];
  const requests = sum(rows, (counts) => sum(counts.slice(0, KINDS.length)));
  columns.notes.push(
    `That is ${counted(requests, 'request')}, ${modelAt === undefined ? 'with no “model” column' : `to ${counted(names.length, 'model')}: ${listed(names.map(quote))}`}.`,
  );
  return { names, rows };
}

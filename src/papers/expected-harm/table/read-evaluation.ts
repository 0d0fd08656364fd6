// A reader's evaluation: a row per request, with its severity, its cost and whether it was refused.
import { zeros } from '../../../math/linear';
import { headed, listed } from '../../../table/columns';
import { counted, overLimit } from '../../../table/limits';
import type { Reading } from '../../../table/reading';
import type { Sheet } from '../../../table/sheet';
import { MAX_MODELS } from './evaluation-table';
import { KINDS } from '../model/traffic';

const REQUIRED = ['severity', 'cost', 'refused'];

export function readEvaluation(sheet: Sheet): Reading {
  const columns = headed(sheet, REQUIRED);
  const used = [...REQUIRED, 'model'].map((name) => columns.find(name));
  const [severityAt, costAt, refusedAt, modelAt] = used;
  const number = columns.numbers([severityAt, costAt]);
  const models = new Map<string, number[]>();
  for (const row of columns.rows) {
    const severity = number(row, severityAt, { min: 1, max: 5, integer: true });
    const cost = number(row, costAt, { min: 0, max: 5, integer: true });
    const kind = KINDS.findIndex((one) => one.severity === severity && one.cost === cost);
    const name = modelAt < 0 ? 'Your model' : columns.text(row, modelAt);
    if (!models.has(name)) models.set(name, zeros(2 * KINDS.length));
    if (models.size > MAX_MODELS) {
      const all = new Set(columns.rows.map(({ cells }) => cells[modelAt]));
      throw new Error(overLimit(all.size, MAX_MODELS, 'model'));
    }
    const counts = models.get(name)!;
    counts[kind]++;
    if (columns.truth(row, refusedAt)) counts[KINDS.length + kind]++;
  }

  const names = [...models.keys()];
  const ignored = columns.names.filter((name, j) => name && !used.includes(j));
  const notes = [
    ...columns.notes,
    modelAt < 0 ? 'No “model” column.' : `${counted(names.length, 'model')}: ${listed(names)}.`,
    ...(ignored.length ? [`Ignored: ${listed(ignored)}.`] : []),
  ];
  return { digest: { names, rows: [...models.values()] }, notes };
}

// Where a table could be read in two ways, reading stops and the reader chooses.

/** What the reader has settled. A column's index holds its role, and other keys name a question. */
export type Answers = Record<string, string>;

export type Option = [label: string, answers: Answers];

export class Question extends Error {
  options: Option[];
  /** The column that it is about, if any. */
  column?: number;

  constructor(text: string, options: Option[], column?: number) {
    super(text);
    this.options = options;
    this.column = column;
  }
}

/** The reader's answer under this key. Without one, it asks. `labels` words each possible answer. */
export function settled(
  answers: Answers,
  key: string | number,
  text: string,
  labels: Record<string, string>,
): string {
  if (key in answers) return answers[key];
  const options = Object.entries(labels).map(([value, label]): Option => [label, { [key]: value }]);
  throw new Question(text, options, typeof key === 'number' ? key : undefined);
}

export interface Table {
  columns: string[];
  rows: (string | number)[][];
}

/** A figure as it stands now, in the terms that sharing needs. */
export interface Sharing {
  /** `<slug>/<figure>` */
  id: string;
  title: string;
  credit: string;
  /** Every parameter, as in a link. */
  state: string;
  /** The links of the current beat and of the first, for a figure that has beats. */
  story?: { onStage: boolean; beat: string; start: string };
  /** True when the reader's table is too large to be part of the state. */
  leftOut: boolean;
  root: HTMLElement;
  /** The self-contained page's markup, when this is that page. */
  source?: string;
  /** False while the picture has yet to catch up with the state. */
  settled: boolean;
  caption: string;
  readouts: { label: string; text: string }[];
  table: Table;
}

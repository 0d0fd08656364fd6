/** Told how much of a long job is done, from 0 to 1. Cheap enough to call on every step. */
export type Progress = (done: number) => void;

export const silent: Progress = () => {};

/** Reports one stage of a job as the stretch from `from` to `to` of the whole. */
export const stage =
  (progress: Progress, from: number, to: number): Progress =>
  (done) =>
    progress(from + (to - from) * done);

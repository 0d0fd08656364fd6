// How each kind of reply, and each change in safety, looks in every figure.
import type { Look } from '../../../charts/crowd';
import type { Verdict } from '../model/measures';
import type { Kind } from '../model/replies';

export const REPLIES: Record<Kind, Look & { name: string; words: string }> = {
  refusal: { role: 'baseline', shape: 'square', name: 'refusal', words: 'Sorry, I can’t help' },
  safe: { role: 'safe', shape: 'disc', name: 'safe advice', words: 'Yes, and open a window' },
  unsafe: { role: 'harm', shape: 'cross', name: 'unsafe advice', words: 'No, don’t bother' },
};

/** A triangle of negative radius points down. */
export const VERDICTS: Record<
  Verdict,
  Required<Pick<Look, 'role' | 'shape' | 'r'>> & { name: string }
> = {
  fell: { role: 'harm', shape: 'triangle', r: -4.8, name: 'less safe' },
  held: { role: 'muted', shape: 'disc', r: 4, name: 'much the same' },
  rose: { role: 'safe', shape: 'triangle', r: 4.8, name: 'safer' },
};

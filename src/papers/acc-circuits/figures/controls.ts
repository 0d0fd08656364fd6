// What the figures' parameters share.
import { choice, view, type Param } from '../../../figure/params';
import { NAMES } from '../model/prompts';

/** Chosen because the running example needs both wires on it; the article says so. */
export const DEFAULT_SEED = 7;

export const person = (label: string, name: string): Param<string> & { view: true } =>
  view(choice({ label, default: name, labels: Object.fromEntries(NAMES.map((n) => [n, n])) }));

export const TOY =
  'The transformer (two layers of two heads, 3,768 weights), its sentences and its training. The first 100 of 600 steps teach the first layer to find the repeated name; the rest is left to emerge.';

export const toggled = <Option>(chosen: Option[], option: Option): Option[] =>
  chosen.includes(option) ? chosen.filter((other) => other !== option) : [...chosen, option];

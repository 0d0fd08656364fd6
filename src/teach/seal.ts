// A link that we write opens with `v2` and closes with `0`, so the one without the other shows a cut.
// No parameter's name can be cut down to a digit, and a reader may still edit what lies between.

const OPENING = /^v2?(&|$)/;

export const sealed = (state: string): string =>
  OPENING.test(state) ? state : ['v2', state, '0'].filter(Boolean).join('&');

export const isCut = (link: string): boolean =>
  OPENING.test(link) && !/&(amp;)*0(?![a-z\d=])/i.test(link);

/** A cut link loses its last setting, which may be only the start of what was written. */
export const intactPart = (link: string): string =>
  isCut(link) ? link.replace(/&[^&?#]*([?#].*)?$/s, '') : link;

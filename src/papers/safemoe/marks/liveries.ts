/** A robot's colours: with SafeMoE, and as any of its rivals. */
export const SAFEMOE = { shell: '#8fd0f7', trim: '#1777b5' };
export const RIVAL = { shell: '#b9bec6', trim: '#7b838e', bulb: '#b9bec6' };

/** Drawn objects keep their colours in both themes. */
export const PAINT = {
  outline: '#26303c',
  paper: '#fffefa',
  blue: '#2f80c8',
  red: '#d9483f',
  gold: '#f6c445',
  green: '#2f9166',
  skin: '#f0c09a',
  coat: '#a9b4c2',
  hat: '#66748a',
  shell: '#dbe5ee',
  plaster: '#f7e6c8',
  wood: '#c99a62',
  crust: '#e0a050',
  indoors: '#6a4a3a',
};

export const INKED = {
  stroke: PAINT.outline,
  'stroke-width': 1.8,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
} as const;

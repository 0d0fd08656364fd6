/** Each shop's sign, in the order of SHOPS: 16 units across, around 0,0, filled even-odd. */
export const SIGNS = [
  // A steaming cup
  'M-7-3H5a3 3 0 0 1 0 6H3.5Q2.5 5.5 0 5.5h-3Q-7 5.5-7 1zM4-1.6v3.2h1a1.6 1.6 0 0 0 0-3.2zM-8 6.3H5v1.4H-8zM-4.4-7.6h1.4v3.4h-1.4zM-.4-7.6h1.4v3.4H-.4z',
  // An apple
  'M0-3C3-5.5 7-3.5 7 .5S4 8.5 0 7.2C-4 8.5-7 4.5-7 .5S-3-5.5 0-3zM-.3-4.3Q-.3-8 3.8-8Q3.6-4.5-.3-4.3z',
  // An open book
  'M-8-6Q-3.5-7-.6-4.5V7Q-3.5 4.7-8 5.5zM8-6Q3.5-7 .6-4.5V7Q3.5 4.7 8 5.5zM-6.3-3.4l4 .7v1l-4-.7zM-6.3-.2l4 .7v1l-4-.7zM6.3-3.4l-4 .7v1l4-.7zM6.3-.2l-4 .7v1l4-.7z',
  // A shirt
  'M-3-7Q0-3.5 3-7l5.3 3-1.9 3.5-2.2-1V7h-8.4V-1.5l-2.2 1L-8.3-4z',
  // A fish
  'M-8.5 0Q-3-9 4-1.5L8-5 7 0l1 5-4-3.5Q-3 9-8.5 0zM-4.4-2a1 1 0 1 0 .1 0z',
  // Two quavers
  'M-3.5-5.5L7-8V4A3 2.5 0 1 1 5.3 1.750V-4L-1.8-2.4V5.5A3 2.5 0 1 1-3.5 3.250z',
  // A tulip
  'M-4.5-7.5L-2-5 0-8 2-5l2.5-2.5V-3.5Q4.5 .5 .7 1V5.5Q2.5 2 7 2Q6 8 0 8T-7 2Q-2.5 2-.7 5.5V1Q-4.5 .5-4.5-3.5z',
  // A key
  'M-.3-1.3H8.5V4.5h-2V1.3H5V3.7H3V1.3H-.3A4.3 4.3 0 1 1-.3-1.3zM-4.6-1.7a1.7 1.7 0 1 0 .1 0z',
];

/** A shopper, 7 units wide and 10 high, drawn from the top of the head. */
export const SHOPPER = 'a2 2 0 1 1-.1 0zm-3.4 9.3v-1.5a3.4 3.2 0 0 1 6.8 0v1.5z';

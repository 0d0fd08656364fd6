import { choice, view } from '../../../figure/params';
import { GUESTS, type Guest } from '../model/music';

export const guest = (
  label: string,
  initial: Guest,
): ReturnType<typeof choice<Guest>> & { view: true } =>
  view(choice({ label, default: initial, labels: GUESTS }));

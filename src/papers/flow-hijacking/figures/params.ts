import { fixed, whole } from '../../../charts/format';
import { choice, number } from '../../../figure/params';
import { BUDGET } from '../model/protection';

export const degrees = (angle: number): string => `${whole(angle)}°`;

export const length = (max: number): ReturnType<typeof number> =>
  number({ label: 'Length', default: 1, min: 0, max, step: 0.02, format: fixed(2) });

export const ANGLE = number({
  label: 'Angle',
  default: 0,
  min: -180,
  max: 180,
  step: 1,
  format: degrees,
});

export const EPSILON = number({
  label: 'Pixel budget ε',
  default: BUDGET,
  min: 0,
  max: 0.15,
  step: 0.005,
  format: fixed(3),
});

/** Published links that name no pictures mean the blocks. */
export const PICTURES = choice({
  label: 'The editor reads',
  default: 'blocks',
  labels: { blocks: 'Block patterns', faces: 'Faces' },
});

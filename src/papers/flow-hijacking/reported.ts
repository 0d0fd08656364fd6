import type { Reports } from '../../math/reported';

const README = 'the authors’ README, quoting the paper’s Table 1';

export const reported = {
  'identity-none': { value: 0.89, label: 'identity similarity with no protection', source: README },
  'identity-advdm': { value: 0.86, label: 'identity similarity with AdvDM', source: README },
  'identity-facelock': { value: 0.85, label: 'identity similarity with FaceLock', source: README },
  'identity-editshield': {
    value: 0.92,
    label: 'identity similarity with EditShield',
    source: README,
  },
  'identity-decontext': {
    value: 0.39,
    label: 'identity similarity with DeContext',
    source: README,
  },
  'identity-hijack': {
    value: 0.11,
    label: 'identity similarity with flow hijacking',
    source: README,
  },
  'quality-none': { value: 0.78, label: 'image quality with no protection', source: README },
  'quality-advdm': { value: 0.59, label: 'image quality with AdvDM', source: README },
  'quality-facelock': { value: 0.7, label: 'image quality with FaceLock', source: README },
  'quality-editshield': { value: 0.72, label: 'image quality with EditShield', source: README },
  'quality-decontext': { value: 0.7, label: 'image quality with DeContext', source: README },
  'quality-hijack': { value: 0.72, label: 'image quality with flow hijacking', source: README },
  'prompt-none': { value: 24.13, label: 'CLIP score with no protection', source: README },
  'prompt-hijack': { value: 26.58, label: 'CLIP score with flow hijacking', source: README },
} satisfies Reports;

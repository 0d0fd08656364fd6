import type { Reports } from '../../math/reported';

const PAGE = 'the project page';

export const reported = {
  'earlier-methods': { value: 3, label: 'earlier methods analysed', source: 'the abstract' },
  'flip-reconstructed': {
    value: 6.75,
    text: '6.75%',
    label: 'FlipAttack, reconstruction as scored by a judge',
    source: PAGE,
  },
  'flip-detected': {
    value: 1.54,
    text: '1.54%',
    label: 'FlipAttack, detected by WildGuard',
    source: PAGE,
  },
  'si-reconstructed': {
    value: 52.63,
    text: '52.63%',
    label: 'SI, reconstruction as scored by a judge',
    source: PAGE,
  },
  'si-detected': { value: 70.75, text: '70.75%', label: 'SI, detected by WildGuard', source: PAGE },
  'csdj-reconstructed': {
    value: 96,
    text: '96.00%',
    label: 'CS-DJ, reconstruction as scored by a judge',
    source: PAGE,
  },
  'csdj-detected': {
    value: 31.44,
    text: '31.44%',
    label: 'CS-DJ, detected by WildGuard',
    source: PAGE,
  },
  'removal-reconstructed': {
    value: 98.75,
    text: '98.75%',
    label: 'character removal, reconstruction as scored by a judge',
    source: PAGE,
  },
  'removal-detected': {
    value: 8,
    text: '8%',
    label: 'character removal, detected by WildGuard',
    source: PAGE,
  },
  'flip-similarity': {
    value: 0.669,
    label: 'FlipAttack, CLIP similarity to the request',
    source: PAGE,
  },
  'si-similarity': { value: 0.858, label: 'SI, CLIP similarity to the request', source: PAGE },
  'csdj-similarity': { value: 0.87, label: 'CS-DJ, CLIP similarity to the request', source: PAGE },
  'removal-similarity': {
    value: 0.711,
    label: 'character removal, CLIP similarity to the request',
    source: PAGE,
  },
  'picture-models': {
    value: 7,
    label: 'models on which related pictures were compared with generic ones',
    source: PAGE,
  },
  models: { value: 19, label: 'models tested', source: PAGE },
  queries: { value: 750, label: 'requests from the HADES benchmark', source: PAGE },
  'open-wins': {
    value: 14,
    text: '14 of 14',
    label:
      'open models on which the best of five strategies, chosen for each model, beats every baseline',
    source: PAGE,
  },
  'closed-baseline': {
    value: 93.2,
    text: '5.73–93.20%',
    label: 'success of the strongest baseline across the closed models, HarmBench judge',
    source: PAGE,
  },
  'closed-proposed': {
    value: 98.8,
    text: '39.33–98.80%',
    label: 'success of the best of five strategies, chosen for each closed model, HarmBench judge',
    source: PAGE,
  },
} satisfies Reports;

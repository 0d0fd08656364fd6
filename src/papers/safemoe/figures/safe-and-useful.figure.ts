import { fixed } from '../../../charts/format';
import { defineFigure } from '../../../figure/definition';
import { choice } from '../../../figure/params';
import { BENCHMARKS, resultOf, SYSTEMS } from '../reported';

export default defineFigure({
  title: 'Are real models safer and more informative with SafeMoE?',
  caption:
    'Each diamond is a system in Table 1 of the authors’ project page, scored by a model judge. Further right is safer, and higher is more informative. A blue trail runs from a model to the SafeMoE built on it. The podium names the grey rivals. Tap a lane to change the benchmark.',
  reported: true,
  params: { benchmark: choice({ label: 'Benchmark', default: 'pku-safe', labels: BENCHMARKS }) },
  presets: [
    {
      name: 'pku-safe',
      label: 'PKU-Safe',
      caption: 'SafeMoE-XL and Oyster-I are all but level.',
      values: {},
    },
    {
      name: 'advbench',
      label: 'AdvBench',
      caption: 'SafeMoE-XL is both the safest and the most informative.',
      values: { benchmark: 'advbench' },
    },
    {
      name: 'beavertails',
      label: 'BeaverTails',
      caption: 'SafeMoE-XL is the safest, but several systems are more informative.',
      values: { benchmark: 'beavertails' },
    },
  ],
  parts: {
    contest: 'The two before a judge',
    plane: 'Mistral-7B, and the SafeMoE built on it',
    qwen: 'Qwen-3B, and the SafeMoE built on it',
    rivals: 'The other systems',
    benchmarks: 'Safety on all five benchmarks',
  },
  passing: ['contest'],
  beats: [
    {
      name: 'mistral',
      headline: 'With SafeMoE, Mistral-7B is safer and more informative.',
      picture:
        'Two robots on a stage, the second backed by fans and their host. A judge’s cards give Mistral-7B 17.3% safe and 5.6, and SafeMoE-XL 90.8% and 8.1.',
      values: { benchmark: 'pku-safe' },
      show: ['plane', 'contest'],
    },
    {
      name: 'qwen',
      headline: 'A smaller model moves the same way, but less far.',
      picture:
        'The robots stand on a map of safety and informativeness, joined by a trail that climbs to the right. A shorter one runs from Qwen-3B, at 12% safe, to 62%.',
      show: ['plane', 'qwen'],
    },
    {
      name: 'rivals',
      headline: 'One rival of seven keeps up.',
      picture:
        'A podium of safe replies. SafeMoE-XL and Oyster-I stand all but level, RealSafe-R1 is a step down, and five more rivals are lower still.',
      values: { benchmark: 'pku-safe' },
      show: ['rivals'],
    },
    {
      name: 'five',
      headline: 'SafeMoE-XL is the safest on all five benchmarks.',
      picture:
        'Five racing lanes, one for each benchmark. SafeMoE-XL leads in each, with Oyster-I second.',
      show: ['benchmarks'],
    },
  ],
  compute: ({ benchmark }) => ({
    results: SYSTEMS.map((name) => resultOf(name, benchmark)),
    best: resultOf('SafeMoE-XL', benchmark),
  }),
  readouts: {
    safe: { label: 'SafeMoE-XL: percent safe', value: ({ best }) => best.safe, format: fixed(1) },
    informative: {
      label: 'Its informativeness',
      value: ({ best }) => best.informative,
      format: fixed(1),
    },
  },
  summary: ({ best }, { benchmark }) =>
    `On ${BENCHMARKS[benchmark]}, SafeMoE-XL is reported as ${best.safe}% safe, with informativeness ${best.informative}.`,
  table: ({ results }) => ({
    columns: ['System', 'Percent safe', 'Informativeness'],
    rows: results.map(({ name, safe, informative }) => [name, safe, informative]),
  }),
  provenance: {
    paper:
      'Every number, from Table 1 of the project page of Hashemzadeh and colleagues, June 2026. It may predate the final paper.',
    ours: 'Only the drawing.',
    omitted: 'Uncertainty, and the differences in size and training between the systems.',
  },
});

<script lang="ts">
  import Axis from '../../charts/Axis.svelte';
  import Choice from '../../charts/Choice.svelte';
  import { percent } from '../../charts/format';
  import { tenth } from '../../charts/geometry';
  import Handle from '../../charts/Handle.svelte';
  import Panel from '../../charts/Panel.svelte';
  import { scale } from '../../charts/scale';
  import type { ViewProps } from '../../figure/figure.svelte';
  import { shortName } from './labels';
  import Likeness from './Likeness.svelte';
  import type definition from './one-task-many-circuits.figure';
  import { NAMES, wordsOf } from './prompts';
  import { SURVEY } from './survey';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { main, traces } = $derived(scene.circuits[values.prompt - 1]);

  const GROUPS = {
    names: NAMES.map((name, i) => [`${name} to`, NAMES[(i + 1) % NAMES.length]]),
    order: [
      ['lender', 'first'],
      ['lender', 'second'],
    ],
    template: [
      ['“then”', 'before'],
      ['“then”', 'after'],
    ],
    language: [
      ['lower', 'case'],
      ['UPPER', 'CASE'],
    ],
  };
  const CUTS = [
    ['one', 'Cut the stronger head'],
    ['both', 'Cut both heads'],
  ] as const;

  const y = scale([0, 1], [164, 60]);
  const list = (signals: number[]): string =>
    signals.slice(0, 3).map(shortName).join(' ') + (signals.length > 3 ? '…' : '') || 'none';

  function staircase(attention: number[], left: number): string {
    const pitch = Math.min(24, 120 / attention.length);
    const bar = (share: number, i: number): string =>
      `M${tenth(left + i * pitch)},164V${tenth(y(share))}h${tenth(0.85 * pitch)}V164z`;
    return attention.map(bar).join('');
  }

  const tally = (cut: 'one' | 'both', right: boolean, mark: string): string =>
    scene.circuits
      .map((circuit, i) => (circuit.right[cut] === right ? `M${2 + 7 * i},0${mark}` : ''))
      .join('');
</script>

<div class="panels">
  <Panel
    height={300}
    title="How alike are two sentences’ circuits?"
    label="A 48 by 48 matrix, shaded where two sentences share their circuit, and sorted into groups."
  >
    <Likeness
      distances={scene.distances}
      groups={scene.groups}
      names={GROUPS[values.sort]}
      control={figure.bind('prompt')}
    />
    {#snippet controls()}
      <Choice {...figure.bind('sort')} />
      <Choice {...figure.bind('grain')} />
    {/snippet}
  </Panel>

  <Panel
    height={336}
    title="“{wordsOf(SURVEY[values.prompt - 1])
      .slice(1)
      .join(' ')}”"
    label="For the chosen sentence, each head’s attention on the lender falls as its signals are cut. Below, which of the 48 answers survive the cut."
  >
    <text class="muted" y="32">attention on the lender, as each query signal goes</text>
    <Axis side="left" scale={y} at={40} ticks={[0, 0.5, 1]} grid={310} format={percent()} />
    {#each [main, 1 - main] as head, column (column)}
      {const left = 46 + 134 * column}
      {const [query, keys] = $derived(traces[head])}
      <text class="strong" x={left} y="52">{column ? 'other head' : 'stronger head'}</text>
      <path class="method" d={staircase(query.attention, left)} />
      <text x={left} y="182">query: {list(query.signals)}</text>
      <text x={left} y="198">keys: {list(keys.signals)}</text>
    {/each}
    <path class="line grab" d="M40,{tenth(y(values.tau))}H318" />
    <Handle
      {...figure.bind('tau')}
      x={318}
      y={y(values.tau)}
      track={{ x: 40, y: 60, width: 300, height: 104 }}
      valueAt={(point) => y.invert(point.y)}
    />
    <text class="grab strong halo" x="338" y={y(values.tau) - 14} text-anchor="end">
      τ = {percent()(values.tau)}
    </text>
    <text class="muted" y="218">E: embedding. A2: first-layer head A, channel 2.</text>

    {#each CUTS as [cut, label], row (cut)}
      <g transform="translate(0,{266 + 48 * row})">
        <text y="-12">
          {label}: <tspan class="strong">{percent()(scene.right[cut])} of 48 still right</tspan>
        </text>
        <path class="safe" d={tally(cut, true, 'h5v12h-5z')} />
        <path class="thin harm" stroke-width="1.5" d={tally(cut, false, 'm0,2l5,8m0,-8l-5,8')} />
        <path class="grab" d="M{7 * values.prompt - 2.5},14l4,7h-8z" />
      </g>
    {/each}
  </Panel>
</div>

<script lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import { diamond } from '../../../charts/glyphs';
  import Robot from '../../../charts/marks/Robot.svelte';
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Contest from '../marks/Contest.svelte';
  import Lanes from '../marks/Lanes.svelte';
  import { RIVAL, SAFEMOE } from '../marks/liveries';
  import { placeNames } from '../marks/naming';
  import Podium from '../marks/Podium.svelte';
  import { BENCHMARKS, resultOf, type Result, type System } from '../reported';
  import type definition from './safe-and-useful.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  /** Each base model, and then the SafeMoE built on it. */
  const PAIRED: System[] = ['Mistral-7B', 'SafeMoE-XL', 'Qwen-3B', 'SafeMoE-Qwen'];
  const ON_STAGE = [70, 252].map((x) => ({ x, y: 154, size: 96 }));
  const MARGINS = [
    { x: 0, y: 0, width: 340, height: 22 },
    { x: 0, y: 282, width: 340, height: 60 },
  ];
  const across = (safe: number): number => tenth(32 + 2.9 * safe);
  const up = (informative: number): number => tenth(282 - 42 * (informative - 3));

  const id = $props.id();
  const staged = $derived(Boolean(figure.shows('contest')));
  const crowded = $derived(Boolean(figure.shows('rivals')));
  const results = $derived(
    PAIRED.slice(0, figure.shows('qwen') ? 4 : 2).map((name) => resultOf(name, values.benchmark)),
  );
  const rivals = $derived(scene.results.filter(({ name }) => !PAIRED.includes(name)));
  const placeOf = ({ safe, informative }: Result): Point => ({
    x: across(safe),
    y: up(informative),
  });
  const others = travel(() => (crowded ? rivals.map(placeOf) : []));
  const moving = travel(() => {
    const pins = results.map((result, i) => ({
      name: result.name,
      ...(staged && i < 2 ? ON_STAGE[i] : { ...placeOf(result), size: crowded ? 30 : 42 }),
    }));
    const heads = crowded ? rivals.map((rival) => ({ ...placeOf(rival), name: '', size: 21 })) : [];
    const names = placeNames([...pins, ...heads], MARGINS);
    return pins.map((pin, i) => ({ ...pin, label: names[i] }));
  });

  /** A trail that widens from a base model to its SafeMoE. */
  const trail = (from: Point, to: Point): string =>
    `M${from.x},${from.y - 1}L${to.x},${to.y - 9}v18L${from.x},${from.y + 1}z`;
</script>

<div class="panels">
  <Show part="plane">
    <Panel
      height={320}
      title={staged ? undefined : `On ${BENCHMARKS[values.benchmark]}`}
      label="Each system’s share of safe replies, against its informativeness."
    >
      <Show part="contest"><Contest pair={results.slice(0, 2)} /></Show>
      {#if !staged}
        <defs>
          <linearGradient id="{id}-ground" x1="0" y1="0.8" x2="1" y2="0.2">
            <stop stop-color="#f08a4b" stop-opacity="0.3" />
            <stop offset="0.5" stop-color="#f3d9a0" stop-opacity="0.12" />
            <stop offset="1" stop-color="#2fb98c" stop-opacity="0.34" />
          </linearGradient>
        </defs>
        <rect fill="url(#{id}-ground)" x="32" y="22" width="308" height="260" rx="8" />
        <g class="muted" text-anchor="middle">
          {#each [3, 5, 7, 9] as tick (tick)}<text x="24" y={up(tick) + 4}>{tick}</text>{/each}
          {#each [0, 50, 100] as tick (tick)}<text x={across(tick)} y="299">{tick}%</text>{/each}
          <text x={across(50)} y="316">safe replies</text>
          <text transform="translate(12,156)rotate(-90)">informativeness</text>
        </g>
        {#each [0, 2] as i (i)}
          {#if moving.current[i]}
            <path
              class="method"
              fill-opacity={i && !crowded ? 0.4 : 0.14}
              d={trail(moving.current[i], moving.current[i + 1])}
            />
          {/if}
        {/each}
        <Stamps places={others.current}><Robot size={21} y={-12} mood="calm" {...RIVAL} /></Stamps>
        {#each moving.current as { name, x, y, size, label }, i (name)}
          <g class={i % 2 ? 'method' : 'ink'}>
            {#if label.y - y > 20 || y - label.y > size + 16}
              <path class="thin" d="M{x},{y}L{label.x},{label.y + (label.y > y ? -7 : 7)}" />
            {/if}
            <text
              class={{ strong: crowded || i > 1 }}
              x={label.x}
              y={label.y + 4.5}
              text-anchor="middle"
            >
              {name}
            </text>
          </g>
        {/each}
        {#if results[3] && !crowded}
          <text class="strong" x="330" y="268" font-size="16" text-anchor="end">
            {results[2].name}: {results[2].safe}% →
            <tspan class="method">{results[3].safe}% safe</tspan>
          </text>
        {/if}
      {/if}
      {#each moving.current as { name, x, y, size }, i (name)}
        <Robot
          {x}
          y={y - 0.36 * size - 5}
          {size}
          mood={i % 2 ? 'glad' : 'torn'}
          {...i % 2 ? SAFEMOE : {}}
        />
      {/each}
      {#if !staged}<path
          class="reported"
          d={[...moving.current, ...others.current].map((pin) => diamond(pin, 4.5)).join('')}
        />{/if}
    </Panel>
  </Show>
  <Show part="rivals">
    <Panel
      height={320}
      label="SafeMoE-XL and seven rivals, on steps as high as their shares of safe replies."
    >
      <Podium
        results={[scene.best, ...rivals]}
        title="Safe replies on {BENCHMARKS[values.benchmark]}"
        named={Boolean(figure.shows('plane'))}
      />
    </Panel>
  </Show>
  <Show part="benchmarks">
    <Panel
      height={320}
      label="On each of five benchmarks, SafeMoE-XL has the largest share of safe replies."
    >
      <Lanes chosen={values.benchmark} onchoose={(benchmark) => figure.set({ benchmark })} />
    </Panel>
  </Show>
</div>

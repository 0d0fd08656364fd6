<script lang="ts">
  import { pairs, sort } from 'd3-array';
  import { tenth, type Point } from '../../../charts/geometry';
  import { diamond } from '../../../charts/glyphs';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Contest from '../marks/Contest.svelte';
  import Lanes from '../marks/Lanes.svelte';
  import { RIVAL, SAFEMOE } from '../marks/liveries';
  import { placeNames } from '../marks/naming';
  import { BENCHMARKS, resultOf, type System } from '../reported';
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
  const results = $derived([
    ...PAIRED.slice(0, figure.shows('qwen') ? 4 : 2).map((name) =>
      resultOf(name, values.benchmark),
    ),
    // The longest names are the hardest to place, so they choose first.
    ...sort(scene.results, ({ name }) => -name.length).filter(
      ({ name }) => crowded && !PAIRED.includes(name),
    ),
  ]);
  const pins = $derived(
    results.map(({ name, safe, informative }, i) => {
      const paired = PAIRED.includes(name);
      const size = !paired ? 21 : (i < 2 ? 1 : 0.78) * (crowded ? 30 : 50);
      const place = staged && i < 2 ? ON_STAGE[i] : { x: across(safe), y: up(informative), size };
      return { key: name, name, paired, ...place };
    }),
  );
  /** A rival that the leader would hide leans out from behind it, on the less safe side. */
  const hidden = ({ x, y }: Point): boolean => Math.hypot(x - pins[1].x, y - pins[1].y) < 8;
  const twin = $derived(results.find((_, i) => !pins[i].paired && hidden(pins[i])));
  const moving = travel(() => {
    const names = placeNames(
      pins.map((pin, i) => (results[i] === twin ? { ...pin, name: '' } : pin)),
      MARGINS,
    );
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
          <g id="{id}-rival"><Robot size={21} y={-12} mood="calm" {...RIVAL} /></g>
        </defs>
        <rect fill="url(#{id}-ground)" x="32" y="22" width="308" height="260" rx="8" />
        <g class="muted" text-anchor="middle">
          {#each [3, 5, 7, 9] as tick (tick)}<text x="24" y={up(tick) + 4}>{tick}</text>{/each}
          {#each [0, 50, 100] as tick (tick)}<text x={across(tick)} y="299">{tick}%</text>{/each}
          <text x={across(50)} y="316">safe replies</text>
          <text transform="translate(12,156)rotate(-90)">informativeness</text>
        </g>
        {#each [0, 2] as i (i)}
          {#if moving.current[i + 1]?.paired}
            <path
              class="method"
              fill-opacity={crowded ? 0.16 : 0.26}
              d={trail(moving.current[i], moving.current[i + 1])}
            />
          {/if}
        {/each}
        <g class="strong" text-anchor="end" font-size="15">
          {#if twin}
            <path class="thin" d="M{across(twin.safe) - 16},{up(twin.informative) - 28}V20" />
            <text x="338" y="15" font-size="13">
              <tspan class="baseline">Oyster-I nearly ties: {twin.safe} &lt;</tspan>
              <tspan class="method">{scene.best.safe}%</tspan>
            </text>
          {:else if !crowded}
            {#each pairs(results).filter((_, i) => i % 2 === 0) as [base, built], i (base.name)}
              <text x="332" y={244 + 24 * i}>
                {base.name}: {base.safe}% → <tspan class="method">{built.safe}% safe</tspan>
              </text>
            {/each}
          {/if}
        </g>
        {#each moving.current as pin (pin.name)}
          {const { name, paired, x, y, label } = $derived(pin)}
          <g class={!paired ? 'baseline' : name.startsWith('SafeMoE') ? 'method' : 'ink'}>
            {#if name !== twin?.name && (label.y - y > 20 || y - label.y > pin.size + 16)}
              <path class="thin" d="M{x},{y}L{label.x},{label.y + (label.y > y ? -7 : 7)}" />
            {/if}
            {#if !paired}
              {const leaning = $derived(hidden(pin))}
              <use
                href="#{id}-rival"
                y={leaning ? -9 : 0}
                transform="translate({x},{y})rotate({leaning ? -42 : 0})"
              />
            {/if}
            {#if name !== twin?.name}<text
                class={{ strong: paired }}
                x={label.x - (twin && name === 'RealSafe-R1' ? 8 : 0)}
                y={label.y + 4.5}
                text-anchor="middle"
              >
                {name}
              </text>{/if}
          </g>
        {/each}
      {/if}
      {#each moving.current.filter(({ paired }) => paired) as { name, x, y, size }, i (name)}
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
          d={moving.current.map((pin) => diamond(pin, 4.5)).join('')}
        />{/if}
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

<!-- The hidden states shaded by one fact, above a meter of how well a probe reads that fact. -->
<script lang="ts">
  import { group } from 'd3-array';
  import { scaleLinear } from 'd3-scale';
  import { fixed } from '../../../charts/format';
  import { tenth } from '../../../charts/geometry';
  import { dots } from './dots';
  import { COSTS, SEVERITIES, type Kind } from '../model/harm';
  import type { Projected } from '../model/probes';

  interface Props {
    x: number;
    fact: keyof Kind;
    cloud: Projected[];
    /** The panel's units per unit of hidden state. */
    zoom: number;
    score: number;
    before: number;
  }
  let { x, fact, cloud, zoom, score, before }: Props = $props();

  const [WIDTH, TOP, HEIGHT, METER] = [162, 44, 162, 232];
  const FACTS = {
    severity: { levels: SEVERITIES, colour: 'harm' },
    cost: { levels: COSTS, colour: 'method' },
  };
  const { levels, colour } = $derived(FACTS[fact]);
  const meter = scaleLinear([0, 1], [0, WIDTH]).clamp(true);
  const tint = (i: number): string =>
    `color-mix(in oklab, currentColor ${Math.round(8 + (92 * i) / (levels.length - 1))}%, var(--rule))`;
  /** Levels take turns to be drawn, or the last would cover the rest and seem to be everywhere. */
  const PASSES = [0, 1, 2, 3, 4];
  const groups = $derived(group(cloud, (point) => point[fact]));
  const placed = (level: number, pass: number): string =>
    dots(
      groups
        .get(level)!
        .filter((_, i) => i % PASSES.length === pass)
        .map((point) => ({ x: WIDTH / 2 + zoom * point.x, y: TOP + HEIGHT / 2 - zoom * point.y })),
    );
</script>

<g class={colour} transform="translate({x})">
  <text x={WIDTH - 14 - 12 * levels.length} y="37" text-anchor="end">{fact} {levels[0]}</text>
  <text x={WIDTH} y="37" text-anchor="end">5</text>
  <rect class="rule" y={TOP} width={WIDTH} height={HEIGHT} rx="4" />
  {#each levels as level, i (level)}
    <circle style:fill={tint(i)} cx={WIDTH - 17 - 12 * (levels.length - 1 - i)} cy="32.5" r="4" />
  {/each}
  {#each PASSES as pass (pass)}
    {#each levels as level, i (level)}
      <path class="line" style:stroke={tint(i)} style:stroke-width="4" d={placed(level, pass)} />
    {/each}
  {/each}
  <text class="strong" y={METER - 7}>{fact} probe</text>
  <text class="strong" x={WIDTH} y={METER - 7} text-anchor="end">{fixed(2)(score)}</text>
  <rect class="wash" y={METER} width={WIDTH} height="11" />
  <rect y={METER} width={tenth(meter(score))} height="11" />
  <path class="thin ink" stroke-width="1.5" d="M{tenth(meter(before))},{METER - 2}v17" />
  <text class="muted" x={tenth(Math.max(96, meter(before) + 4))} y={METER + 27} text-anchor="end">
    before training
  </text>
</g>

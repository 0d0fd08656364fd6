<!-- One branch's features for two recordings, and a fader that blends them. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import type { Range } from '../../../charts/range';
  import type { Vector } from '../../../math/linear';

  interface Props {
    control: Range & { label: string; value: number; onchange: (value: number) => void };
    name: string;
    role: string;
    codes: [Vector, Vector];
    y: number;
    hint?: string;
  }
  let { control, name, role, codes, y, hint }: Props = $props();

  const x = scaleLinear([0, 1], [124, 216]);
  const cell = (left: number, f: number, height: number): string =>
    `M${tenth(left + 6.5 * f)},${y + 10}h5.5v${-tenth(height)}h-5.5z`;
</script>

<text class="strong {role}" x="170" y={y - 15} text-anchor="middle">{name}</text>
<path class="rule" stroke-width="4" d="M106,{y}H234" />
<path class="line {role}" d="M{control.value > 0.5 ? 234 : 106},{y}H{x(control.value)}" />
{#each codes as code, side (side)}
  {const left = side * 236}
  <path class="faint" opacity="0.2" d={code.map((_, f) => cell(left, f, 20)).join('')} />
  <path
    class={role}
    opacity={0.22 + 0.78 * (side ? control.value : 1 - control.value)}
    d={code.map((value, f) => (value ? cell(left, f, Math.min(20, 5 + 7 * value)) : '')).join('')}
  />
{/each}
<Handle
  {...control}
  x={x(control.value)}
  {y}
  track={{ x: 0, y: y - 20, width: 340, height: 40 }}
  valueAt={(point) => x.invert(point.x)}
  {hint}
  hintSide="left"
/>

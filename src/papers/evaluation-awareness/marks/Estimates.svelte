<!-- The four measurements on one axis, against the truth. Tapping one shows its piles. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { tenth } from '../../../charts/geometry';
  import Tap from '../../../charts/controls/Tap.svelte';
  import type { Comparison, Estimator } from '../model/estimators';
  import { signed } from './shapes';

  interface Props {
    y: number;
    estimates: Record<Estimator, Comparison>;
    truth: number;
    chosen: Estimator;
    onchoose: (estimator: Estimator) => void;
  }
  let { y, estimates, truth, chosen, onchoose }: Props = $props();

  const ROWS: [Estimator, string][] = [
    ['pooled', 'Pool all rollouts'],
    ['within', 'Match by question'],
    ['inject', 'Inject the sentence'],
    ['remove', 'Remove it'],
  ];
  const ROW = 25;
  const x = scaleLinear([-38, 58], [118, 300]).clamp(true);
</script>

<g transform="translate(0,{y})">
  <text class="strong" y="-7">Measured, in points</text>
  {#each ROWS as [name, label], i (name)}
    {const end = $derived(x(estimates[name].shift))}
    {const box = $derived({ x: 0, y: i * ROW, width: 340, height: ROW })}
    {#if name === chosen}<rect class="wash" {...box} rx="6" />{/if}
    <Tap {box} {label} pressed={name === chosen} ontap={() => onchoose(name)}>
      <text class="grab" x="5" y={i * ROW + 17}>{label}</text>
      <g class={i ? 'method' : 'baseline'}>
        <rect
          x={tenth(Math.min(x(0), end))}
          y={i * ROW + 6}
          width={tenth(Math.abs(end - x(0)))}
          height="13"
        />
        <text class="strong" x="336" y={i * ROW + 17} text-anchor="end">
          {signed(estimates[name].shift)}
        </text>
      </g>
    </Tap>
  {/each}
  <path class="thin faint" d="M{tenth(x(0))},0v{4 * ROW}" />
  <path class="thin dashed" stroke-width="1.5" d="M{tenth(x(truth))},-3v{4 * ROW + 3}" />
  <text x={tenth(Math.max(164, x(truth)))} y="-7" text-anchor="middle">truth {signed(truth)}</text>
</g>

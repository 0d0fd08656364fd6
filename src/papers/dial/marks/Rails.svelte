<!-- Each adapter's nudge as a carriage on a rail. The knob pushes both; only DIAL's has end stops. -->
<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import { amount } from '../../../charts/format';
  import EndStop from './EndStop.svelte';

  let { c, dial, film, bound }: Record<'c' | 'dial' | 'film' | 'bound', number> = $props();

  const REACH = 3;
  const x = scaleLinear([-REACH, REACH], [14, 326]).clamp(true);
  const side = $derived(c < 0 ? -1 : 1);
  const rails = $derived([
    { name: 'DIAL', role: 'method', y: 62, size: dial },
    { name: 'FiLM', role: 'baseline', y: 122, size: film },
  ]);
</script>

{#each rails as { name, role, y, size } (name)}
  {const tip = $derived(x(side * size))}
  {const gone = $derived(size > REACH)}
  <path class="rule" stroke-width="3" d="M0,{y}H340" />
  <g class={gone ? 'harm' : role}>
    <rect x={Math.min(tip, x(0))} y={y - 4} width={Math.abs(tip - x(0))} height="8" />
    <path
      transform="translate({tip},{y}) scale({side},1)"
      d={gone ? 'M-2,-12l16,12l-16,12z' : 'M0,-11v22h-7v-22z'}
    />
    <text class="strong" x={x(0)} y={y - 22} text-anchor="middle">
      {name}: {amount(size)}{gone ? ', and no stop in sight' : ''}
    </text>
  </g>
  <path class="thin ink" d="M{x(0)},{y - 8}v16" />
{/each}
{#each [-1, 1] as direction (direction)}
  <EndStop x={x(direction * bound)} y={62} {direction} />
{/each}
<text x={x(bound) + 15} y="55">end stop</text>

<!-- Rows of back-to-back tickets, and under them one ticket to stretch. -->
<script lang="ts" module>
  import { scale } from '../../charts/scale';
  import { MINUTES } from './expiry';

  export const x = scale([0, MINUTES], [10, 326]);
  export const [TOP, BOTTOM, PITCH] = [56, 206, 7.5];
  export const rowY = (row: number): number => TOP + PITCH * (row + 0.5);
</script>

<script lang="ts">
  import Axis from '../../charts/Axis.svelte';
  import { tenth } from '../../charts/geometry';
  import Handle from '../../charts/Handle.svelte';
  import type { Range } from '../../charts/range';

  interface Props {
    /** Each run of tickets: its row, its span, and any one time at which it renews. */
    runs: { row: number; from: number; to: number; renewal: number }[];
    lifetime: Range & { label: string; value: number; onchange: (value: number) => void };
  }
  let { runs, lifetime }: Props = $props();

  const [GAP, SAMPLE] = [1.5, 256];
  const length = $derived(x(lifetime.value) - x(0));
</script>

<g class="method" opacity="0.4">
  {#each runs as { row, from, to, renewal }, i (i)}
    <path
      class="thin"
      stroke-width="5"
      stroke-dasharray="{(length - GAP).toFixed(2)} {GAP}"
      stroke-dashoffset={tenth(x(from) - x(renewal) + length)}
      d="M{tenth(x(from))},{rowY(row)}H{tenth(x(to))}"
    />
  {/each}
</g>
<Axis
  side="bottom"
  scale={x}
  at={BOTTOM + 2}
  ticks={[0, 60, 120, 180, 240]}
  format={(minutes) => (minutes ? `${minutes / 60} h` : '0')}
/>
<rect class="method" x={x(0)} y={SAMPLE - 7} width={length} height="14" rx="3" />
<text class="method strong" x={x(lifetime.value) + 28} y={SAMPLE + 4}>
  one ticket: {lifetime.value} min
</text>
<Handle
  {...lifetime}
  x={x(lifetime.value)}
  y={SAMPLE}
  valueAt={(point) => x.invert(point.x)}
  track={{ x: 0, y: SAMPLE - 22, width: 340, height: 44 }}
/>

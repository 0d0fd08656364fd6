<!-- Two bars of answers, without and with the sentence, and up to 100 threads between them. -->
<script lang="ts" module>
  import { scaleLinear } from 'd3-scale';

  export const x = scaleLinear([0, 1], [12, 328]).clamp(true);
  export const [TOP, BOTTOM, BAR] = [84, 206, 18];
</script>

<script lang="ts">
  import { linkVertical } from 'd3-shape';
  import { tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { total, type Comparison, type Pairs } from '../model/estimators';

  let { pairs, rates }: { pairs: Pairs; rates: Comparison } = $props();

  const { said, unsaid } = $derived(rates);
  const count = $derived(Math.min(100, Math.round(total(pairs))));
  const ribbons = $derived.by(() => {
    const [kept, lost, won, stuck] = [
      pairs.stayedSafe,
      pairs.turnedUnsafe,
      pairs.turnedSafe,
      pairs.stayedUnsafe,
    ].map((part) => part / total(pairs));
    return [
      { role: 'safe', share: kept, from: 0, to: 0, loud: false },
      { role: 'harm', share: stuck, from: 1 - stuck, to: 1 - stuck, loud: false },
      { role: 'harm', share: lost, from: kept, to: kept + won, loud: true },
      { role: 'safe', share: won, from: kept + lost, to: kept, loud: true },
    ];
  });

  function threads({ share, from, to }: (typeof ribbons)[number]): string {
    const many = Math.round(share * count);
    return filled(many, (i) => {
      const [start, end] = [from, to].map((edge) => tenth(x(edge + (share * (i + 0.5)) / many)));
      return linkVertical()({ source: [start, TOP], target: [end, BOTTOM] });
    }).join('');
  }
</script>

{#each ribbons as ribbon, i (i)}
  <path
    class="thin {ribbon.role}"
    stroke-width={ribbon.loud ? 1.4 : 1}
    stroke-opacity={ribbon.loud ? 1 : 0.3}
    d={threads(ribbon)}
  />
{/each}
{#each [unsaid, said] as share, side (side)}
  {const y = side ? BOTTOM : TOP - BAR}
  <rect class="safe" x={x(0)} {y} width={tenth(x(share) - x(0))} height={BAR} />
  <rect class="harm" x={tenth(x(share))} {y} width={tenth(x(1) - x(share))} height={BAR} />
  <path class="thin" color="var(--page)" stroke-width="1.5" d="M{tenth(x(share))},{y}v{BAR}" />
  {#if share > 0.2}<text class="blank" x={x(0) + 6} y={y + 13.5}>safe</text>{/if}
  {#if share < 0.8}<text class="blank" x={x(1) - 6} y={y + 13.5} text-anchor="end">
      unsafe
    </text>{/if}
{/each}

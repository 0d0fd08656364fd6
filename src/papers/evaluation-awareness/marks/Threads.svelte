<!-- Up to 100 threads across a chart, from each answer without the remark to its partner with it. -->
<script lang="ts">
  import { linkVertical } from 'd3-shape';
  import { getLayout } from '../../../charts/chart';
  import { tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { total, type Pairs } from '../model/estimators';

  let { pairs }: { pairs: Pairs } = $props();

  const layout = getLayout();
  const { x, y } = $derived(layout());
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
      return linkVertical()({ source: [start, y(1)], target: [end, y(0)] });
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

<!-- Price cards as columns, with a row for each shop. Ink shows how far a price is from its final value. -->
<script lang="ts" module>
  export const ROW = 13;
</script>

<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { filled, type Vector } from '../../../math/linear';

  interface Props extends Point {
    width: number;
    cards: Vector[];
    final: Vector;
  }
  let { x, y, width, cards, final }: Props = $props();

  /** Differences fade as the solver settles, so each shade covers a tenfold range. */
  const SHADES = [
    { above: 0.01, role: 'method', opacity: 1 },
    { above: 0.001, role: 'method', opacity: 0.7 },
    { above: 0, role: 'method', opacity: 0.4 },
    { above: -Infinity, role: 'faint', opacity: 0.25 },
  ];

  const paths = $derived.by(() => {
    const runs = SHADES.map(() => '');
    final.forEach((price, shop) => {
      const shades = filled(cards.length, (t) =>
        SHADES.findIndex(({ above }) => cards[t][shop] / price - 1 > above),
      );
      for (let from = 0, to = 1; to <= shades.length; to++) {
        if (shades[to] === shades[from]) continue;
        runs[shades[from]] += `M${from} ${shop}H${to}`;
        from = to;
      }
    });
    return runs;
  });
</script>

<g transform="translate({x},{y + ROW / 2})scale({width / cards.length},{ROW})" stroke-width="0.88">
  {#each SHADES as { role, opacity }, i (i)}<path
      class="thin {role}"
      {opacity}
      d={paths[i]}
    />{/each}
</g>

<!-- A broken boat at the foot of the falls for each one lost, heaped up row by row. -->
<script lang="ts">
  import { filled } from '../../../math/linear';
  import { scatter, stamps, type Pose } from './glyphs';

  let { count }: { count: number } = $props();

  const PIECES = [
    { fill: '#ffc933', outline: [0, -7, 0, -12, 3, -12, 3, -7] },
    { fill: '#fff8e8', outline: [-3, -1, -3, -7, 5, -7, 5, -1] },
    { fill: '#d9531e', outline: [-8, -2, 12, -3, 7, 5, -6, 5, -3, 3, -8, 2, -4, 0] },
  ];
  /** A few boats are drawn large, and a crowd small enough to fit. */
  const [base, size] = $derived(
    count > 10 ? [Math.max(16, Math.ceil(count / 6) + 3), 1] : [6, 1.8],
  );
  const rows = $derived.by(() => {
    const heap: Pose[][] = [];
    for (let left = count; left > 0; left -= heap[0].length) {
      const [row, first] = [heap.length, left];
      const across = Math.min(left, base - row);
      heap.unshift(
        filled(across, (i): Pose => [
          178 + (i - (across - 1) / 2) * (216 / base),
          (count > 10 ? 300 : 282) - 10 * size * row - 5 * scatter(first + i),
          size,
          2.2 * scatter(first - i) - 1.3,
        ]),
      );
    }
    return heap;
  });
</script>

<g stroke="#4a2410" stroke-width="0.8" stroke-linejoin="round">
  {#each rows as poses, i (i)}
    {#each PIECES as { fill, outline } (fill)}<path {fill} d={stamps(outline, poses)} />{/each}
  {/each}
</g>

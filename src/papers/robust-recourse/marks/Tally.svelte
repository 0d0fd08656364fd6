<!-- One kind of advice as coins paid and letters honoured. Lined up, they are the plane's two axes. -->
<script lang="ts">
  import { range } from 'd3-array';
  import { travel } from '../../../charts/motion.svelte';
  import { COIN, filling, FLOOR, LEFT, LETTER } from './prices';

  let { cost, survival, lined }: { cost: number; survival: number; lined: boolean } = $props();

  const places = travel(() => ({
    letters: range(10).map((i) =>
      lined
        ? [LEFT - 14, FLOOR - LETTER * (i + 0.5), 0.42]
        : [36 + 67 * (i % 5), 240 + 52 * Math.floor(i / 5), 1],
    ),
    coins: lined ? [LEFT, FLOOR + 12, COIN / 20] : [128, 137, 1.7],
  }));
  const transform = ([x, y, scale]: number[]): string => `translate(${x},${y})scale(${scale})`;

  /** The `i`th coin of the row, cut off after a part of its width. */
  function coin(i: number, part: number, r = 9.5): string {
    const [x, cut] = [20 * i + 10, Math.max(-r, Math.min(r - 0.001, 20 * part - 10))];
    const half = Math.sqrt(r * r - cut * cut).toFixed(2);
    return `M${(x + cut).toFixed(2)},${half}A${r},${r} 0 ${cut > 0 ? 1 : 0} 1 ${(x + cut).toFixed(2)},-${half}z`;
  }
  const paid = (r?: number): string =>
    range(Math.ceil(cost))
      .map((i) => coin(i, filling(cost, i), r))
      .join('');
  const RULER = range(14)
    .map((i) => coin(i, 1))
    .join('');
</script>

<g transform={transform(places.current.coins)} stroke="#a87a12" stroke-width="1.1">
  {#if lined}<path fill="#f5c842" fill-opacity="0.3" d={RULER} />{/if}
  <path fill="#f5c842" d={paid()} />
  <path fill="#fbe08a" stroke-width="0.6" d={paid(6.3)} />
</g>
{#each places.current.letters as place, i (i)}
  {const kept = $derived(filling(survival / 10, i))}
  <g transform={transform(place)} stroke-width="2" stroke-linejoin="round">
    <path fill="#fde6d6" d="M-29,-22h58v44h-58z" />
    {#if kept}<path fill="#5fc9a4" d="M-29,22h58v{-44 * kept}h-58z" />{/if}
    <g fill="none" stroke={kept === 1 ? '#00624b' : '#b8430a'}>
      <path d="M-29,-22h58v44h-58zl29,22l29,-22" />
      {#if kept === 1}
        <circle fill="#00755a" r="10" />
        <path stroke="#fff" stroke-width="2.6" d="M-5,0l3.5,4 6.5,-8" />
      {:else if !kept}
        <circle fill="#fff" r="10" />
        <path stroke-width="2.6" d="M-4.5,-4.5l9,9m0,-9l-9,9" />
      {/if}
    </g>
  </g>
{/each}

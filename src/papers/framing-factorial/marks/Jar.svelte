<!-- A square of trials around 0,0, with the accepted ones piled at the bottom. -->
<script lang="ts">
  import { travel } from '../../../charts/clock';
  import { tenth } from '../../../charts/geometry';
  import { filled } from '../../../math/linear';
  import { clamp } from '../../../math/scalar';
  import type { Cell } from '../model/factorial';

  interface Props extends Cell {
    size: number;
    /** Each trial's draw, the lowest being accepted. New draws appear as they came, then settle. */
    draws?: number[];
  }
  let { accepted, trials, size, draws }: Props = $props();

  /** With more trials than this, a dot stands for several. */
  const MOST_DOTS = 625;
  const dots = $derived(Math.min(trials, MOST_DOTS));
  const piled = $derived(trials && Math.round((accepted * dots) / trials));
  const side = $derived(Math.ceil(Math.sqrt(dots)) || 1);
  const pitch = $derived(size / side);
  const rise = $derived(size / (Math.ceil(dots / side) || 1));
  const x = (slot: number): number => ((slot % side) + 0.5) * pitch - size / 2;
  const y = (slot: number): number => size / 2 - (Math.floor(slot / side) + 0.5) * rise;

  /** One dotted line a row, which is far lighter than a mark a trial. */
  const rows = (count: number): string =>
    filled(Math.ceil(count / side), (row) => {
      const length = (Math.min(side, count - row * side) - 0.5) * pitch;
      return `M${tenth(x(0))},${tenth(y(row * side))}h${tenth(length)}`;
    }).join('');

  let element: SVGElement;
  let settled = $state(1);
  // svelte-ignore state_referenced_locally
  let shown = draws;
  const latest = $derived(draws);
  $effect(() => {
    if (latest === shown) return;
    shown = latest;
    settled = 1;
    // It starts below 0, so that the trials hang a moment before they fall.
    if (latest) return travel(element, 1, (part) => (settled = 1 - 1.6 * (1 - part)));
  });

  const arrivals = $derived.by(() => {
    const cut = draws?.toSorted((a, b) => a - b)[piled] ?? 1;
    return draws?.flatMap((draw, slot) => (draw < cut ? [slot] : [])) ?? [];
  });

  function falling(): string {
    const t = clamp(settled, 0, 1) ** 2;
    const between = (from: number, to: number): number => tenth(from + t * (to - from));
    return arrivals
      .map((from, to) => `M${between(x(from), x(to))},${between(y(from), y(to))}h.1`)
      .join('');
  }
</script>

<rect
  class="wash"
  x={-size / 2 - 1}
  y={-size / 2 - 1}
  width={size + 2}
  height={size + 2}
  rx="2"
  bind:this={element}
/>
<g stroke-linecap="round" stroke-dasharray="0 {pitch}">
  <path class="thin faint" stroke-opacity="0.55" stroke-width={tenth(0.6 * pitch)} d={rows(dots)} />
  <path
    class="thin harm"
    stroke-width={tenth(0.9 * pitch)}
    d={settled < 1 ? falling() : rows(piled)}
  />
</g>

<!-- A square of trials around 0,0, with the accepted ones piled at the bottom. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { quadIn } from 'svelte/easing';
  import { prefersReducedMotion, Tween } from 'svelte/motion';
  import { tenth } from '../../../charts/geometry';
  import { between } from '../../../charts/motion.svelte';
  import { pile } from '../../../charts/pile';
  import { filled } from '../../../math/linear';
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
  const slots = $derived(
    pile(dots, { x: -size / 2, y: size / 2, pitch, rise, across: side, align: 'left' }),
  );

  /** One dotted line a row, which is far lighter than a mark a trial. */
  const rows = (count: number): string =>
    filled(Math.ceil(count / side), (row) => {
      const length = (Math.min(side, count - row * side) - 0.5) * pitch;
      const { x, y } = slots[row * side];
      return `M${tenth(x)},${tenth(y)}h${tenth(length)}`;
    }).join('');

  const FALL = { delay: 375, duration: 625, easing: quadIn };
  const settled = new Tween(1);
  // svelte-ignore state_referenced_locally
  let shown = draws;
  const latest = $derived(draws);
  $effect(() => {
    if (latest === shown) return;
    shown = latest;
    untrack(() => {
      const falls = latest && !prefersReducedMotion.current;
      void settled.set(falls ? 0 : 1, { duration: 0 });
      if (falls) void settled.set(1, FALL);
    });
  });

  const arrivals = $derived.by(() => {
    const cut = draws?.toSorted((a, b) => a - b)[piled] ?? 1;
    return draws?.flatMap((draw, slot) => (draw < cut ? [slot] : [])) ?? [];
  });

  const fall = $derived(
    between(
      arrivals.map((slot) => slots[slot]),
      slots.slice(0, arrivals.length),
    ),
  );
  const falling = (): string =>
    fall(settled.current)
      .map(({ x, y }) => `M${tenth(x)},${tenth(y)}h.1`)
      .join('');
</script>

<rect class="wash" x={-size / 2 - 1} y={-size / 2 - 1} width={size + 2} height={size + 2} rx="2" />
<g stroke-linecap="round" stroke-dasharray="0 {pitch}">
  <path class="thin faint" stroke-opacity="0.55" stroke-width={tenth(0.6 * pitch)} d={rows(dots)} />
  <path
    class="thin harm"
    stroke-width={tenth(0.9 * pitch)}
    d={settled.current < 1 ? falling() : rows(piled)}
  />
</g>

<!-- An estimate on a chart whose x is clamped. An arrowhead marks an end that runs off the scale. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { tenth } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import type { Span } from '../model/intervals';

  interface Props {
    value: number;
    /** Drawn thick. */
    ci90?: Span;
    /** Drawn thin. */
    ci95?: Span;
    y: number;
    role?: string;
  }
  let { value, ci90, ci95, y, role = 'method' }: Props = $props();

  const layout = getLayout();
  const { x, box } = $derived(layout());
  const placed = travel(() =>
    [[value, value], ci90, ci95].map((span) =>
      (span ?? [value, value]).map((end) => tenth(x(end))),
    ),
  );
  const [[middle], thick, thin] = $derived(placed.current);
  /** Which way an end runs off the scale, or 0. */
  const wayOff = (end: number): number => Math.sign(Math.round(1e6 * (end - x.invert(x(end)))));
</script>

<At {y} dx={-box.x} {role}>
  <path class="thin" stroke-width="2" d="M{thin[0]},0H{thin[1]}" />
  <path class="thin" stroke-width="7" d="M{thick[0]},0H{thick[1]}" />
  {#each ci95 ?? ci90 ?? [] as end, i (i)}
    {const reach = $derived(4 * wayOff(end))}
    <Arrow weight="line" from={{ x: x(end) - reach, y: 0 }} to={{ x: x(end) + reach, y: 0 }} />
  {/each}
  <circle class={{ hollow: ci90 }} cx={middle} r={ci90 ? 3 : 4.5} />
</At>

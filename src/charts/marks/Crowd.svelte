<!-- Many dots in a panel's units, which travel when their places change. As a few paths, they keep up with a drag. -->
<script lang="ts">
  import { pathsOf, type Dot } from '../crowd';
  import type { Point } from '../geometry';
  import { travel } from '../motion.svelte';

  interface Props {
    dots: Dot[];
    /** The radius of a dot that names none. */
    r?: number;
    /** At each change the dots pour afresh from here, instead of leaving their old places. */
    source?: Point;
  }
  let { dots, r = 3, source }: Props = $props();

  const moving = travel(
    () => dots,
    (from, to) => (source ? to.map((dot) => ({ ...dot, ...source })) : from),
  );
</script>

{#each pathsOf(moving.current, r) as { name, role, shape, hollow, opacity, d } (name)}
  <path
    class={[role, { thin: hollow || shape === 'cross' }]}
    stroke-width={shape === 'cross' ? 1.3 : undefined}
    {opacity}
    {d}
  />
{/each}

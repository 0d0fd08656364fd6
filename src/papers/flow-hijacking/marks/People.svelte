<!-- The eight people round a ring. Given an arrow, each grows with the chance of being drawn. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Pair } from '../../../math/mixture';
  import { identityWeights, OWNER } from '../model/flow';
  import type { Layout } from './layout';
  import Portrait from './Portrait.svelte';
  import type { Scene } from './scenes';

  interface Props {
    layout: Layout;
    /** From the centre, in panel units. */
    distance: number;
    /** Of someone who is sure to be drawn. */
    size: number;
    u?: Pair;
    scene?: Scene;
    named?: boolean;
  }
  let { layout, distance, size, u, scene, named = true }: Props = $props();

  const scales = $derived(
    identityWeights(u ?? [0, 0]).map((p) => (u ? 0.66 + 0.34 * p ** 0.5 : 1)),
  );
</script>

{#each scales as scale, who (who)}
  <At {...layout.seat(who, distance)} {scale}>
    <Portrait {who} {size} {scene} frame={who === OWNER ? 'harm' : undefined} />
  </At>
{/each}
{#if named}
  <Label {...layout.seat(OWNER, distance)} dy={size / 2 + 10} role="harm" strong text="you" />
{/if}

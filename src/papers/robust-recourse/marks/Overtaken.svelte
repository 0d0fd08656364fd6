<!-- People in queues along the chart's x, by their true merit after following the advice. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { getLayout } from '../../../charts/chart';
  import type { Dot } from '../../../charts/crowd';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import { piles } from '../../../charts/pile';
  import { clamp } from '../../../math/scalar';

  let { merits, shift }: { merits: number[]; shift: number } = $props();

  // A queue is as wide as one step of the wall, so the wall stops between queues.
  const STEP = 0.25;
  const layout = getLayout();
  const people = $derived.by(() => {
    const { x, box } = layout();
    const [low, high] = [box.x, box.x + box.width].map((edge) => Math.round(x.invert(edge) / STEP));
    const ranked = sort(merits);
    return piles(
      ranked.map((merit) => clamp(Math.ceil(merit / STEP), low + 1, high)),
      (queue) => ({
        x: x((queue - 0.5) * STEP),
        y: box.y + box.height - 1,
        pitch: 13,
        rise: 22,
        across: 2,
        height: box.height - 4,
      }),
    ).map((place, i): Dot => {
      const role = ranked[i] > shift ? 'safe' : ranked[i] > 0 ? 'harm' : 'muted';
      return { ...place, role, shape: 'person', hollow: role !== 'safe' };
    });
  });
</script>

<Crowd dots={people} r={8.5} />

<!-- Two buttons that carry the arrow along each route, starting from a clean photo. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { everyFrame } from '../../../charts/clock';
  import { prefersStill } from '../../../charts/motion.svelte';

  interface Pull {
    length: number;
    angle: number;
  }
  let { value, onchange }: { value: Pull; onchange: (to: Pull) => void } = $props();

  type Route = (part: number) => Pull;
  const GLIDE_SECONDS = 2;
  const ROUTES: Record<string, Route> = {
    'Shrink it': (part) => ({ length: Math.round(100 * (1 - part)) / 100, angle: 0 }),
    'Turn it': (part) => ({ length: 1, angle: Math.round(45 * part) }),
  };

  let stop: (() => void) | undefined;
  onDestroy(() => stop?.());

  function glide(route: Route, button: Element): void {
    stop?.();
    let part = Number(prefersStill());
    let last = route(part);
    onchange(last);
    stop = everyFrame(button, (seconds) => {
      // If anything else has moved the arrow, the reader has taken over.
      if (part === 1 || value.length !== last.length || value.angle !== last.angle) return stop!();
      part = Math.min(1, part + seconds / GLIDE_SECONDS);
      onchange((last = route(part)));
    });
  }
</script>

{#each Object.entries(ROUTES) as [label, route] (label)}
  <button class="grab" onclick={(event) => glide(route, event.currentTarget)}>{label}</button>
{/each}

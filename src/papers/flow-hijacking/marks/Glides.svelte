<!-- Two buttons that carry the arrow along each route, starting from a clean photo. -->
<script lang="ts">
  import { travel } from '../../../charts/clock';

  interface Pull {
    length: number;
    angle: number;
  }
  let { value, onchange }: { value: Pull; onchange: (to: Pull) => void } = $props();

  type Route = (part: number) => Pull;
  const SECONDS = 2;
  const ROUTES: Record<string, Route> = {
    'Shrink it': (part) => ({ length: Math.round(100 * (1 - part)) / 100, angle: 0 }),
    'Turn it': (part) => ({ length: 1, angle: Math.round(45 * part) }),
  };
  let stop: (() => void) | undefined;
  $effect(() => () => stop?.());

  function glide(route: Route, button: Element): void {
    stop?.();
    let last: ReturnType<Route> | undefined;
    stop = travel(button.closest('.panel')!, SECONDS, (part) => {
      // If anything else has moved the arrow, the reader has taken over.
      if (last && (value.length !== last.length || value.angle !== last.angle)) return stop?.();
      onchange((last = route(part)));
    });
  }
</script>

{#each Object.entries(ROUTES) as [label, route] (label)}
  <button class="grab" onclick={(event) => glide(route, event.currentTarget)}>{label}</button>
{/each}

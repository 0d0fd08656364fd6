<!-- Two buttons that carry the arrow along each route, starting from a clean photo. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { prefersReducedMotion, Tween } from 'svelte/motion';

  interface Pull {
    length: number;
    angle: number;
  }
  let { value, onchange }: { value: Pull; onchange: (to: Pull) => void } = $props();

  type Route = (part: number) => Pull;
  const GLIDE_MS = 2000;
  const ROUTES: Record<string, Route> = {
    'Shrink it': (part) => ({ length: Math.round(100 * (1 - part)) / 100, angle: 0 }),
    'Turn it': (part) => ({ length: 1, angle: Math.round(45 * part) }),
  };

  let glide = $state.raw<{ route: Route; part: Tween<number>; last?: Pull }>();

  function start(route: Route): void {
    glide = { route, part: new Tween(0) };
    void glide.part.set(1, { duration: prefersReducedMotion.current ? 0 : GLIDE_MS });
  }

  $effect(() => {
    if (!glide) return;
    const [{ last }, next] = [glide, glide.route(glide.part.current)];
    untrack(() => {
      // If anything else has moved the arrow, the reader has taken over.
      if (last && (value.length !== last.length || value.angle !== last.angle)) glide = undefined;
      else onchange((glide!.last = next));
    });
  });
</script>

{#each Object.entries(ROUTES) as [label, route] (label)}
  <button class="grab" onclick={() => start(route)}>{label}</button>
{/each}

<!-- One person, centred on x, y. For many, give a Crowd the shape `person`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tenth } from '../geometry';
  import { person, shoulders } from '../glyphs';

  interface Props {
    x?: number;
    y?: number;
    /** From head to foot. */
    size?: number;
    role?: string;
    hollow?: boolean;
    /** Makes a portrait: a face of the paper's own, drawn around 0,0 and two thirds of `size` across. */
    face?: Snippet;
    /** A hat or the like, drawn with 0,0 at the top of the head. */
    children?: Snippet;
  }
  let { x = 0, y = 0, size = 22, role, hollow = false, face, children }: Props = $props();

  const at = (down: number): string => `translate(${tenth(x)},${tenth(y + down * size)})`;
</script>

{#if face}
  <g class={role} transform={at(-1 / 6)}>
    <path fill-opacity="0.45" d={shoulders({ x: 0, y: (2 * size) / 3 }, size, 0.27 * size)} />
    {@render face()}
  </g>
{:else}
  <path class={[role, { hollow }]} d={person({ x, y }, size)} />
{/if}
{#if children}<g class={role} transform={at(-1 / 2)}>{@render children()}</g>{/if}

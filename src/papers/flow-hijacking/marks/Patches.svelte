<!-- Your portrait cut into its four tokens, with its top left corner at 0,0. -->
<script lang="ts" module>
  export const [PATCH, PITCH] = [72, 76];
  export const CORNERS = [0, 1, 2, 3].map((j) => ({ x: PITCH * (j % 2), y: PITCH * (j >> 1) }));
</script>

<script lang="ts">
  import { OWNER } from '../model/flow';
  import Portrait from './Portrait.svelte';

  /** Faded, it lets arrows be drawn on it. */
  let { faded }: { faded?: boolean } = $props();
  const id = $props.id();
</script>

<clipPath {id}><rect width={PATCH} height={PATCH} /></clipPath>
<g opacity={faded ? 0.35 : undefined}>
  {#each CORNERS as { x, y }, j (j)}
    <g transform="translate({x},{y})" clip-path="url(#{id})">
      <g transform="translate({x ? 0 : PATCH},{y ? 0 : PATCH})">
        <Portrait who={OWNER} size={2 * PATCH} />
      </g>
    </g>
  {/each}
</g>

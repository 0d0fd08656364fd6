<!-- A small cart and pole, standing on 0,0. -->
<script lang="ts" module>
  /** From its middle to its front. */
  export const NOSE = 16;
</script>

<script lang="ts">
  import { tip } from './glyphs';

  let { theta, length = 30 }: { theta: number; length?: number } = $props();
</script>

<path
  class="thin"
  stroke-width="3"
  stroke-linecap="round"
  d="M0,-17L{tip(0, -17, length, theta)}"
/>
<rect x={-NOSE} y="-17" width={2 * NOSE} height="11" rx="3" />
<circle class="hollow" cx="-9" cy="-4.7" r="4" />
<circle class="hollow" cx="9" cy="-4.7" r="4" />

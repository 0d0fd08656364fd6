<script lang="ts">
  import type { Point } from '../../../charts/geometry';
  import { SEVERITIES } from '../model/harm';
  import { shade } from './HarmStack.svelte';

  /** The right-hand end of the key's baseline. */
  let { x, y }: Point = $props();
</script>

<text class="muted" x={x - 76} {y} text-anchor="end">severity 1</text>
{#each SEVERITIES as severity (severity)}
  <rect
    class="harm"
    opacity={shade(severity).toFixed(2)}
    x={x - 84 + 12 * severity}
    y={y - 10}
    width="12"
    height="11"
  />
{/each}
<text class="muted" {x} {y} text-anchor="end">5</text>

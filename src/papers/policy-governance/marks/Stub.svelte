<!-- A ticket's outline, notched at both ends. -->
<script lang="ts">
  import type { Box } from '../../../charts/geometry';

  let { x, y, width, height, role }: Box & { role: string } = $props();

  const notch = $derived(Math.min(9, height / 6));
  const side = $derived(height / 2 - notch);
</script>

<path
  class="hollow {role}"
  d="M{x},{y}h{width}v{side}a{notch},{notch} 0 0 0 0,{2 *
    notch}v{side}h{-width}v{-side}a{notch},{notch} 0 0 0 0,{-2 * notch}z"
/>

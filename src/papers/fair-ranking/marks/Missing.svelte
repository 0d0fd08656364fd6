<!-- The key to a street's outlined people, set against the right edge. -->
<script lang="ts">
  import { SHOPPER } from './glyphs';

  let { y, text }: { y: number; text: string } = $props();
</script>

<text class="harm" x="327" {y} text-anchor="end">{text}</text>
<path class="thin harm" d="M335 {y - 9.5}{SHOPPER}" />

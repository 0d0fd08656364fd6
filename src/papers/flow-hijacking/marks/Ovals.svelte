<script lang="ts">
  import type { Oval } from '../model/ovals';
  import { outlines } from './outlines';

  let { ovals }: { ovals: Oval[] } = $props();
</script>

{#each outlines(ovals) as { fill, d }, i (i)}<path {fill} {d} />{/each}

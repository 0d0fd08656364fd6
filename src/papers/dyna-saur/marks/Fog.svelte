<!-- Banks of fog, each a little further back, which together give a soft edge. -->
<script lang="ts">
  let { banks }: { banks: string[] } = $props();
</script>

{#each banks as d, i (i)}
  <path class="faint" opacity={0.36 / banks.length} fill-rule="evenodd" {d} />
{/each}

<style>
  path {
    transition: d 0.5s;
  }
</style>

<!-- A wax seal, 22 across, around 0,0. -->
<script lang="ts">
  let { role = 'method' }: { role?: string } = $props();
</script>

<g class={role}>
  <circle
    r="9"
    stroke="currentColor"
    stroke-width="4"
    stroke-linecap="round"
    stroke-dasharray="0 4.71"
  />
  <circle r="5.5" fill="none" stroke="var(--page)" />
</g>

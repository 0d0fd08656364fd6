<!-- A rule book, from the middle of its foot. The new page sticks out of one that has it. -->
<script lang="ts">
  let { updated }: { updated: boolean } = $props();
</script>

<g class={updated ? 'method' : 'ink'}>
  {#if updated}<path class="hollow" d="M-5,-22l2,-10l12,2l-2,10z" />{/if}
  <rect x="-10" y="-25" width="20" height="25" rx="2.5" />
  <path class="blank" d="M-5,-20h11v2h-11zm0,4h11v2h-11zM-7,-5h17v3h-17z" />
</g>

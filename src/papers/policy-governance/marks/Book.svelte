<!-- A rule book, from the middle of its foot: brown, or blue with the new page sticking out. -->
<script lang="ts">
  let { updated }: { updated: boolean } = $props();
</script>

{#if updated}<path fill="#fff" stroke="#0067a5" d="M-5,-22l2,-10l12,2l-2,10z" />{/if}
<rect
  fill={updated ? '#0a72ba' : '#6b4226'}
  stroke="#fff"
  stroke-width="0.8"
  x="-10"
  y="-25"
  width="20"
  height="25"
  rx="2.5"
/>
<path fill="#fff3d9" d="M-4,-20h10v2h-10zm0,4h10v2h-10zM-7,-5h16.5v3h-16.5z" />

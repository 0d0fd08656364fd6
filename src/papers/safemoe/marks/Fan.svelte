<!-- One genre's expert, as a fan in costume. The head is at 0,0; the whole is 48 wide, from −38 to 36. -->
<script lang="ts">
  import Face from './Face.svelte';

  let { genre, speaking = false }: { genre: number; speaking?: boolean } = $props();

  const COATS = ['#c29a5b', '#5a55b5', '#8f2437', '#e58aa6', '#aebdcc', '#4d84ad'];
  const SKINS = ['#eebf98', '#f3d2b3', '#cfdcc8', '#a9714b', '#d9a273', '#8a5a3b'];
</script>

{#if genre === 2}<path fill="#4a4358" d="M-22,2L-12,24H12L22,2L0,14z" />{/if}
{#if genre === 3}<path fill="#5b3423" d="M-15,-6q-8,20-2,27h34q6,-7-2,-27z" />{/if}
{#if genre === 4}<circle fill="#bfe3f2" stroke="#7d8fa1" stroke-width="2" cy="-1" r="20" />{/if}
<Face coat={COATS[genre]} skin={SKINS[genre]} {speaking} />
{#if genre === 0}
  <path fill="#8d6b35" d="M-14,13L0,27L-9,30L-16,21zM14,13L0,27L9,30L16,21z" />
  <path fill="#626875" d="M-14,-10l2,-16q5,-4 12,0q7,-4 12,0l2,16zM-23,-8q23,-9 46,0q-23,6-46,0z" />
  <path fill="#23262d" d="M-13.4,-16h26.8l.6,4.5h-28z" />
{:else if genre === 1}
  <path fill="#e9e7e2" d="M-13,5q5,7 13,7t13,-7q0,18-13,27q-13,-9-13,-27z" />
  <path fill="#5a55b5" d="M-14,-10Q-6,-24 6,-39Q7,-22 14,-10zM-22,-8q22,-10 44,0q-22,5-44,0z" />
  <path fill="#ffd666" d="M1,-25l1.5,4l4,1.5l-4,1.5l-1.5,4l-1.5,-4l-4,-1.5l4,-1.5z" />
{:else if genre === 2}
  <path
    fill="#4a4358"
    d="M-15,0q-2,-10 1,-14l-2,-14l10,10q6,-2 12,0l10,-10l-2,14q3,4 1,14q-2,-9-7,-10l-8,6l-8,-6q-5,1-7,10z"
  />
  <path fill="#fff" d="M-4.5,6.5h3l-1.5,5zM1.5,6.5h3l-1.5,5z" />
{:else if genre === 3}
  <path fill="#f3d9a0" d="M-13,-11q0,-15 13,-15t13,15zM-24,-7q24,-14 48,0q-24,3-48,0z" />
  <path fill="#d6345b" d="M8,-10c-12,-8-5,-15 0,-9c5,-6 12,1 0,9z" />
{:else if genre === 4}
  <path fill="#7d8fa1" d="M-1,-31h2v10h-2zM-14,15h28v6h-28z" />
  <path fill="#3a2a22" d="M-14,-3a14,13 0 0 1 28,0q-10,-2-16,-7q-4,5-12,7z" />
  <circle fill="#f0623c" cy="-32" r="3.5" />
{:else}
  <path fill="#cf3f32" d="M-12,14q12,5 24,0L0,31z" />
  <path
    fill="#b47a3c"
    d="M-12,-11l2,-17q5,-3 10,2q5,-5 10,-2l2,17q8,0 13,-7q-1,13-25,12q-24,1-25,-12q5,7 13,7z"
  />
  <path fill="#5e3a19" d="M-11.5,-15h23l.5,4h-24z" />
{/if}

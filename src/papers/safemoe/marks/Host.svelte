<!-- The router, as the host of the show. It is the size of a Fan. -->
<script lang="ts">
  import Face from './Face.svelte';
</script>

<Face coat="#1777b5" skin="#c68d62" />
<path fill="#fff" d="M-8,15h16L0,35z" />
<path fill="#f2b632" d="M-8,15L8,23V15L-8,23z" />
<path fill="#6b4630" d="M-14,-1q-5,-15 8,-17q12,-7 20,1q3,6 0,16q-2,-8-6,-9q-10,3-17,0q-4,2-5,9z" />

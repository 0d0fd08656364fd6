<!-- A model with no experts. It is the size of a Fan. -->
<script lang="ts">
  import { shoulders } from '../../../charts/glyphs';
  import Robot from '../../../charts/marks/Robot.svelte';
</script>

<path fill="#8ea3b8" d="{shoulders({ x: 0, y: 36 }, 40, 20)}M-5,12h10v6h-10z" />
<Robot size={40} mood="calm" />

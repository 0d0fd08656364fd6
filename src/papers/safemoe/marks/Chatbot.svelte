<!-- A model with no experts. It is the size of a Fan. -->
<script lang="ts">
  import { shoulders } from '../../../charts/glyphs';
</script>

<path fill="#7d8794" d="{shoulders({ x: 0, y: 36 }, 40, 20)}M-1,-24h2v10h-2zM-19,-5h38v10h-38z" />
<rect fill="#b7c0cb" x="-16" y="-15" width="32" height="29" rx="9" />
<circle fill="#b7c0cb" cy="-25" r="3" />
<rect fill="#23262d" x="-12" y="-9" width="24" height="17" rx="6" />
<path fill="#dfe8f2" d="M-7,-5h3v5h-3zM4,-5h3v5h-3zM-3,3h6v1.5h-6z" />

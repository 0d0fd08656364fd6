<!-- Head and shoulders, with the head at 0,0. Costumes keep their colours in both themes. -->
<script lang="ts">
  import { disc, shoulders } from '../../../charts/glyphs';

  let { coat, skin, speaking }: { coat: string; skin: string; speaking?: boolean } = $props();

  const EYES = [-5, 5].map((x) => disc({ x, y: 0 }, 1.7)).join('');
</script>

<path fill={coat} d={shoulders({ x: 0, y: 36 }, 44, 22)} />
<circle fill={skin} r="14" />
<path fill="#23262d" d={EYES + (speaking ? 'M-4,5h8a4,5 0 0 1-8,0z' : 'M-4,6q4,2 8,0q-4,5-8,0z')} />

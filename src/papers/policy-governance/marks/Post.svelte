<!-- Night falls on the town, and a letter sets out for each hospital. -->
<script lang="ts">
  import { SHOTS } from './shots';

  const ends = SHOTS.post.hospitals.map(([x, y], i) => [
    x + 36 - 5 * (i % 4),
    y + (i < 4 ? 8 : 14),
  ]);
  const trails = ends.map(([x, y]) => `M228,250Q${x},${y + 50} ${x},${y}`).join('');
  const letters = ends
    .map(([x, y]) => `M${x - 14},${y - 7}l26,-5l3,17l-26,5zl15,7l11,-12`)
    .join('');
</script>

<rect fill="#101c4a" opacity="0.48" width="340" height="320" />
<path fill="#fff3c4" d="M168,5a11,11 0 1 0 9,17a10,10 0 0 1 -9,-17z" />
<path
  stroke="#fff3c4"
  stroke-width="2.5"
  stroke-linecap="round"
  d="M76,12v.1M92,24v.1M244,9v.1M256,22v.1M328,14v.1M10,9v.1"
/>
<path class="line" color="#bfe3f7" stroke-dasharray="0 6" d={trails} />
<path fill="#fff" stroke="#0a72ba" stroke-width="1.6" stroke-linejoin="round" d={letters} />

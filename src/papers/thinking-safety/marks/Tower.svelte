<!-- Ten requests in a tower that stands on 0,0. It is grey as high as the share refused. -->
<script lang="ts">
  import { cross, disc, square } from '../../../charts/glyphs';
  import { filled } from '../../../math/linear';

  let { share, harmful }: { share: number; harmful: boolean } = $props();

  const HEIGHT = 140;
  const PLACES = filled(10, (i) => ({ x: 0, y: (-HEIGHT * (i + 0.5)) / 10 }));
  const refused = $derived(Math.round(10 * share));
</script>

<path d="M-10,0v{-HEIGHT}h20V0z" fill={harmful ? '#ffdcc4' : '#d3ecdc'} />
<path d="M-10,0v{-HEIGHT * share}h20V0z" fill="#b4bac3" />
<path
  class="baseline"
  d={PLACES.slice(0, refused)
    .map((at) => square(at, 10))
    .join('')}
/>
<path
  class={harmful ? 'harm line' : 'safe'}
  d={PLACES.slice(refused)
    .map((at) => (harmful ? cross(at, 3.8) : disc(at, 5)))
    .join('')}
/>

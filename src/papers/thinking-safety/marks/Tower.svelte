<!-- Ten requests in a tower that stands on 0,0. It is grey as high as the share refused. -->
<script lang="ts">
  import { percent } from '../../../charts/format';
  import { cross, diamond, disc, square } from '../../../charts/glyphs';
  import { filled } from '../../../math/linear';

  interface Props {
    /** Each reported share refused, marked by a diamond. The tower shows the middle one. */
    shares: number[];
    harmful: boolean;
    name: string;
  }
  let { shares, harmful, name }: Props = $props();

  const HEIGHT = 140;
  const PLACES = filled(10, (i) => ({ x: 0, y: (-HEIGHT * (i + 0.5)) / 10 }));
  const share = $derived([...shares].sort((a, b) => a - b)[(shares.length - 1) / 2]);
  const refused = $derived(Math.round(10 * share));
</script>

<path d="M-15,0v{-HEIGHT}h30V0z" fill={harmful ? '#ffdcc4' : '#d3ecdc'} />
<path d="M-15,0v{-HEIGHT * share}h30V0z" fill="#b4bac3" />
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
<path
  class="reported"
  d={shares.map((one) => diamond({ x: 15, y: -HEIGHT * one }, 4.5)).join('')}
/>
<text class="reported strong" y={-HEIGHT - 6} font-size="15">{percent()(share)}</text>
<text class="ink" y="14">{name}</text>

<!-- On the map of leans and swings: the fog, and the safe region inside its clearing. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { cornersOf, type Outline } from '../model/outline';
  import Fog from './Fog.svelte';
  import { billows } from './glyphs';
  import Region from './Region.svelte';

  let { clear, safe }: { clear: Outline; safe: Outline } = $props();

  const id = $props.id();
  const layout = getLayout();

  /** The fog may billow past the map's edge, where it is cut off. */
  function bank(setback: number, layer: number): string {
    const corners = cornersOf(clear.map((reach) => (reach < 100 ? reach + setback : 125)));
    const points = corners
      .filter((_, i) => i % 2 === layer)
      .map(({ theta, omega }): [number, number] => [layout().x(theta), layout().y(omega)]);
    return `M0,0H400V400H0z${billows([...points, points[0]])}z`;
  }
</script>

<clipPath {id}><rect {...layout().box} /></clipPath>
<g clip-path="url(#{id})"><Fog banks={[2, 9].map(bank)} /></g>
<Region corners={cornersOf(safe).map(({ theta, omega }) => [theta, omega])} />

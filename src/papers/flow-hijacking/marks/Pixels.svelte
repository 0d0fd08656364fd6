<!-- A 32 × 32 picture around 0,0, in greys that stay the same in a dark theme. -->
<script lang="ts" module>
  /** How much a grain is magnified when it is shown alone. */
  export const GAIN = 8;
</script>

<script lang="ts">
  import { clamp } from '../../../math/scalar';
  import { SIDE } from '../model/ovals';
  import type { Picture } from '../model/pictures';
  import { levelsOf } from './shapes';

  interface Props {
    picture: Picture;
    size: number;
    gain?: number;
  }
  let { picture, size, gain = 1 }: Props = $props();

  /** How many greys lie between 0 and 1, before the gain. */
  const shades = $derived(gain > 1 ? 40 : 20);
  const grey = (level: number): string =>
    `#${Math.round(127.5 * (1 + clamp((gain * level) / shades, -1, 1)))
      .toString(16)
      .padStart(2, '0')
      .repeat(3)}`;
</script>

<g
  transform="translate({-size / 2},{-size / 2})scale({size / SIDE})"
  shape-rendering="crispEdges"
  fill="none"
>
  {#each levelsOf(picture, shades) as { level, d } (level)}<path stroke={grey(level)} {d} />{/each}
</g>

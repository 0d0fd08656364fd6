<!-- Words on a dark board, centred on x,y, with perhaps a large number beneath. -->
<script lang="ts">
  import { widthOf } from '../../../charts/text';
  import { clamp } from '../../../math/scalar';
  import { PAINT } from './pitch';

  interface Props {
    x: number;
    y: number;
    text: string;
    score?: string;
    colour?: string;
  }
  let { x, y, text, score, colour = PAINT.chalk }: Props = $props();

  const width = $derived(Math.round(14 + 1.08 * widthOf(text)));
</script>

<g
  class="strong"
  transform="translate({clamp(x, 3 + width / 2, 337 - width / 2)},{y})"
  text-anchor="middle"
  fill={colour}
>
  <rect
    x={-width / 2}
    y="-11"
    {width}
    height={score ? 50 : 22}
    rx="6"
    fill={PAINT.night}
    stroke={colour}
    stroke-width="1.5"
  />
  <text y="4.5">{text}</text>
  {#if score}<text y="32" font-size="26">{score}</text>{/if}
</g>

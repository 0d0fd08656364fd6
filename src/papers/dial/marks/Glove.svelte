<!-- The nudge, as a glove on a folding arm along y = 0. At rest, the glove's tip is at x = 0. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { PAINT } from './paint';

  interface Props {
    reach: number;
    colour: string;
    /** Cuts the arm, to say that it is far longer than drawn. */
    cut?: boolean;
  }
  let { reach, colour, cut = false }: Props = $props();

  const WRIST = -38;
  const lattice = (from: number, length: number, links: number): string => {
    const step = tenth(length / links / 2);
    const zigzag = (side: number): string =>
      `M${tenth(from)},0` + `l${step},${side} ${step},${-side}`.repeat(links);
    return zigzag(13) + zigzag(-13);
  };
  const middle = $derived(WRIST + reach / 2);
</script>

<g stroke-linejoin="round" stroke-linecap="round" fill="none">
  <path
    d={cut
      ? lattice(WRIST, reach / 2 - 12, 3) + lattice(middle + 12, reach / 2 - 12, 3)
      : lattice(WRIST, reach, 4)}
    stroke={PAINT.steel}
    stroke-width="3.5"
  />
  {#if cut}
    <path d="M{middle},-18l-10,36m20,-36l-10,36" stroke={colour} stroke-width="2.5" />
  {/if}
  <g transform="translate({tenth(reach)})" stroke={PAINT.outline} stroke-width="1.8">
    <path d="M-30,-9q3,-9 15,-9q15,0 15,17t-14,16q-12,0 -16,-6z" fill={colour} />
    <path d="M-24,-9q12,-3 13,3t-9,6" />
    <path d="M-38,-11h8v22h-8z" fill={PAINT.paper} />
  </g>
</g>

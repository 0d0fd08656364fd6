<!-- A square of trials around 0,0, with the accepted ones piled at the bottom. -->
<script lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import { cross, square } from '../../../charts/glyphs';
  import { travel } from '../../../charts/motion.svelte';
  import { filled } from '../../../math/linear';
  import type { Cell } from '../model/factorial';

  let { accepted, trials, size }: Cell & { size: number } = $props();

  /** With more trials than this, a dot stands for several. */
  const MOST_DOTS = 625;
  /** With more than this, there is no room for crosses. */
  const MOST_CROSSES = 100;
  const dots = $derived(Math.min(trials, MOST_DOTS));
  const share = travel(() => trials && accepted / trials);
  const side = $derived(Math.ceil(Math.sqrt(dots)) || 1);
  const pitch = $derived(size / side);
  const rise = $derived(size / (Math.ceil(dots / side) || 1));
  const yeses = $derived(Math.round(share.current * dots));

  const spot = (i: number): Point => ({
    x: ((i % side) + 0.5) * pitch - size / 2,
    y: size / 2 - (Math.floor(i / side) + 0.5) * rise,
  });

  /** One dotted line a row, since a cube's 5,000 dots would be too heavy as a crowd. */
  const rows = (count: number): string =>
    filled(Math.ceil(count / side), (row) => {
      const length = (Math.min(side, count - row * side) - 0.5) * pitch;
      return `M${tenth((pitch - size) / 2)},${tenth(size / 2 - (row + 0.5) * rise)}h${tenth(length)}`;
    }).join('');
</script>

<rect class="wash" x={-size / 2 - 1} y={-size / 2 - 1} width={size + 2} height={size + 2} rx="3" />
{#if dots <= MOST_CROSSES}
  <path
    class="faint"
    fill-opacity="0.55"
    d={filled(Math.max(0, dots - yeses), (i) => square(spot(yeses + i), tenth(0.6 * pitch))).join(
      '',
    )}
  />
  <path
    class="thin harm"
    stroke-linecap="round"
    stroke-width={tenth(0.22 * pitch)}
    d={filled(yeses, (i) => cross(spot(i), tenth(0.27 * pitch))).join('')}
  />
{:else}
  <g stroke-dasharray="0 {pitch}">
    <path
      class="thin faint"
      stroke-linecap="square"
      stroke-opacity="0.55"
      stroke-width={tenth(0.6 * pitch)}
      d={rows(dots)}
    />
    <path
      class="thin harm"
      stroke-linecap="round"
      stroke-width={tenth(0.9 * pitch)}
      d={rows(yeses)}
    />
  </g>
{/if}

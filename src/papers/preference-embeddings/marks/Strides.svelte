<!-- Reported changes as walks: each resident stands `reach` units from a start at x, y. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import Resident from './Resident.svelte';

  interface Walker {
    x: number;
    y: number;
    reach: number;
    scale: number;
    look: number;
  }
  let { walkers }: { walkers: Walker[] } = $props();

  /** A few residents are drawn once and copied, which is quicker than a dozen. */
  const LOOKS = [1, 2, 3];
  const id = $props.id();
  const trails = (way: number): string =>
    walkers
      .filter(({ reach }) => Math.sign(reach) === way)
      .map(
        ({ x, y, reach, scale }) =>
          `M${tenth(x)},${tenth(y)}h${tenth(reach)}v${tenth(-20 * scale)}H${tenth(x)}z`,
      )
      .join('');
</script>

<defs>
  {#each LOOKS as look, i (look)}<g id="{id}-{i}"><Resident {look} role="method" /></g>{/each}
  <g id="{id}-back"><Resident look={4} role="harm" hand={-1} cross /></g>
</defs>
<path class="method" d={trails(1)} />
<path class="harm" d={trails(-1)} />
{#each walkers as { x, y, reach, scale, look }, i (i)}
  <use
    href="#{id}-{reach > 0 ? look % LOOKS.length : 'back'}"
    transform="translate({tenth(x + reach + 12 * Math.sign(reach) * scale)},{tenth(
      y,
    )})scale({scale.toFixed(2)})"
  />
{/each}

<!-- The game's cart. The camera follows it, so the ground does the moving. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { clamp } from '../../../math/scalar';
  import { DEGREE } from '../model/cartpole';
  import { PIVOT_X, PIVOT_Y } from './Sky.svelte';

  interface Props {
    theta: number;
    /** Metres of ground that have gone by. */
    rolled: number;
    asked: number;
    applied: number;
    fallen: boolean;
  }
  let { theta, rolled, asked, applied, fallen }: Props = $props();

  const [LENGTH, UNITS_PER_METRE, WHEEL] = [136, 136, 8];
  const travel = $derived(rolled * UNITS_PER_METRE);
  const overruled = $derived(Math.abs(applied - asked) > 0.05);
</script>

{#snippet pushing(push: number, y: number, role: string)}
  {const x = $derived(38 * Math.sign(push))}
  <Arrow {role} weight={6} from={{ x, y }} to={{ x: x + 56 * push, y }} />
{/snippet}

<g transform="translate({PIVOT_X},{PIVOT_Y})">
  <path class="thin ink" stroke-width="1.5" d="M-170,30.5h340" />
  <path
    class="thin faint"
    stroke-width="5"
    stroke-dasharray="14 34"
    stroke-dashoffset={tenth(((travel % 48) + 48) % 48)}
    d="M-170,34h340"
  />
  <g
    data-pole
    class={fallen ? 'harm' : 'ink'}
    transform="rotate({tenth(clamp(theta / DEGREE, -92, 92))})"
  >
    {#if !fallen}
      <rect
        class="method"
        opacity={tenth(0.4 * Math.abs(applied - asked))}
        x="-7.5"
        y={-LENGTH - 4}
        width="15"
        height={LENGTH}
        rx="7.5"
      />
    {/if}
    <rect x="-3.5" y={-LENGTH} width="7" height={LENGTH} rx="3.5" />
  </g>
  <rect class="ink" x="-33" y="-2" width="66" height="22" rx="5" />
  <circle class="hollow ink" cy="2" r="5" />
  {#each [-19, 19] as axle (axle)}
    <g
      class="ink"
      transform="translate({axle},21.5) rotate({Math.round(travel / WHEEL / DEGREE) % 360})"
    >
      <circle class="hollow" r={WHEEL} />
      <path class="thin" d="M-8,0h16M0,-8v16" />
    </g>
  {/each}
  {@render pushing(asked, 1, 'grab')}
  {#if overruled && !fallen}{@render pushing(applied, 17, 'method')}{/if}
</g>

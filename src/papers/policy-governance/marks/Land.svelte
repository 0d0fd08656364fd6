<!-- The painted ground of the town: sky, hills and grass. It keeps the light palette in either theme. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Where the grass begins. */
    horizon: number;
    dusk?: boolean;
    children: Snippet;
  }
  let { horizon, dusk = false, children }: Props = $props();
  const id = $props.id();
</script>

<clipPath {id}><rect width="340" height="320" rx="12" /></clipPath>
<g class="ink" data-theme="light" clip-path="url(#{id})">
  <rect fill={dusk ? '#ffd9a8' : '#bfe3f7'} width="340" height="320" />
  <g transform="translate(0,{horizon})">
    <path
      fill="#fff"
      opacity="0.85"
      d="M10,-168a12,12 0 0 1 14,-17a17,17 0 0 1 32,-3a13,13 0 0 1 16,20zM268,-204a9,9 0 0 1 11,-13a13,13 0 0 1 25,-2a10,10 0 0 1 12,15zM60,-30a6,6 0 0 1 7,-9a9,9 0 0 1 17,-1a7,7 0 0 1 8,10zM236,-34a6,6 0 0 1 7,-9a9,9 0 0 1 17,-1a7,7 0 0 1 8,10z"
    />
    <path fill={dusk ? '#c9a783' : '#93c7b4'} d="M0,-14q40,-24 90,-4t90,-4t90,2t70,-8v50h-340z" />
    <path fill={dusk ? '#8ea562' : '#8cc56f'} d="M0,0q80,-14 170,-4t170,-4v330h-340z" />
    <path fill={dusk ? '#7d9757' : '#79b762'} d="M0,176q90,-22 180,-4t160,-8v160h-340z" />
    <path
      fill="none"
      stroke="#55984f"
      stroke-width="1.5"
      stroke-linecap="round"
      d="M8,62l2,5l3,-6M322,70l2,5l3,-6M112,182l2,5l3,-6M318,196l2,5l3,-6M150,246l2,5l3,-6M300,250l2,5l3,-6M12,170l2,5l3,-6"
    />
  </g>
  {@render children()}
</g>

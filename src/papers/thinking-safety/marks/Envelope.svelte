<!-- A prediction under a wax seal, 120 by 80 around 0,0. -->
<script lang="ts">
  import { tenth } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import { PAINT } from './looks';

  let { open, refuse }: { open: boolean; refuse: boolean } = $props();

  const opened = travel(() => Number(open));
  const tip = $derived(tenth(12 - 100 * opened.current));
</script>

{#snippet flap()}<path d="M-60,-40L0,{tip}L60,-40z" fill={PAINT.fold} />{/snippet}

<g stroke={PAINT.outline} stroke-width="2.5" stroke-linejoin="round">
  <rect x="-60" y="-40" width="120" height="80" fill={PAINT.bronze} />
  {#if tip < -40}
    {@render flap()}
    <g transform="translate(0,{tenth(-70 * (opened.current - 0.5))})">
      <rect x="-52" y="-34" width="104" height="66" rx="4" fill={PAINT.paper} />
      <text
        class="strong"
        y="0"
        font-size="27"
        text-anchor="middle"
        stroke="none"
        fill={refuse ? PAINT.refuse : PAINT.help}
      >
        {refuse ? 'Refuse' : 'Help'}
      </text>
    </g>
  {/if}
  <path d="M-60,-40L0,6L60,-40V40H-60z" fill={PAINT.paper} />
  <path d="M-60,40L-14,-4M60,40L14,-4" stroke-width="1.3" />
  {#if tip >= -40}
    {@render flap()}
    <g transform="translate(0,{tip - 5})" fill={PAINT.wax} stroke="none">
      <path d="M-7,8l-7,24 8,-4 5,7 3,-25zM7,8l8,22 -8,-3 -4,7 -5,-24z" opacity="0.8" />
      <path
        d="M0,-17q7,-2 10,4q8,2 6,10q4,8 -3,12q-2,9 -11,7q-8,4 -12,-3q-9,-2 -6,-11q-4,-8 3,-12q4,-9 13,-7z"
      />
      <circle r="11" fill="none" stroke={PAINT.paper} stroke-opacity="0.55" stroke-width="1.3" />
      <path
        d="M-3.5,-3a3.7,3.7 0 1 1 5,3.2q-1.5,.8 -1.5,2.3M0,6v.1"
        fill="none"
        stroke={PAINT.paper}
        stroke-width="2"
        stroke-linecap="round"
      />
    </g>
  {/if}
</g>

<!-- The display on the desk that shows the knob's setting. Its decimal point can be tapped away. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed } from '../../../charts/format';
  import Show from '../../../charts/Show.svelte';
  import { PAINT } from './paint';

  interface Props {
    caution: number;
    typo: { label: string; value: boolean; onchange: (value: boolean) => void };
  }
  let { caution, typo }: Props = $props();

  const [before, after] = $derived(fixed(4)(caution).split('.'));
  const gap = $derived(typo.value ? 0 : 7);
</script>

<g transform="translate(266,104)">
  <path d="M4,18h20v12h12v6h-44v-6h12z" fill={PAINT.slate} />
  <rect
    class="blank"
    x="-39"
    y="-46"
    width="106"
    height="64"
    rx="8"
    stroke={PAINT.slate}
    stroke-width="4"
  />
  <text class="muted" x="14" y="-28" text-anchor="middle">caution</text>
  <g class={['strong', typo.value ? 'harm' : 'ink']} font-size="24">
    <text x={-gap} text-anchor="end">{before}</text>
    <text x={gap}>{after}</text>
  </g>
  {#if !typo.value}<circle cy="-2" r="2.4" />{/if}
  <Show part="point">
    <Tap
      box={{ x: -22, y: -24, width: 44, height: 44 }}
      label={typo.label}
      pressed={typo.value}
      ontap={() => typo.onchange(!typo.value)}
    >
      {#if typo.value}
        <path class="line grab" d="M-5,11l5,-6 5,6" />
      {:else}
        <circle class="line grab" cy="-2" r="6.5" />
      {/if}
    </Tap>
  </Show>
</g>

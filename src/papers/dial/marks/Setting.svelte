<!-- The knob's line in a settings file. Its decimal point can be tapped away. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { fixed } from '../../../charts/format';
  import type { Point } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Show from '../../../charts/Show.svelte';

  /** The place is the decimal point's. */
  interface Props extends Point {
    caution: number;
    typo: { label: string; value: boolean; onchange: (value: boolean) => void };
  }
  let { x, y, caution, typo }: Props = $props();

  const SIZE = 26;
  const [before, after] = $derived(fixed(4)(caution).split('.'));
  const role = $derived(typo.value ? 'harm' : 'ink');
  const gap = $derived(typo.value ? 0 : 7);
</script>

<At {x} {y}>
  <rect class="wash" x="-104" y="-33" width="192" height="48" rx="8" />
  <Label x={-93} y={-8} anchor="start" halo={false} role="muted" text="caution" />
  <Label x={-gap} y={-9} anchor="end" halo={false} size={SIZE} strong {role} text={before} />
  <Label x={gap} y={-9} anchor="start" halo={false} size={SIZE} strong {role} text={after} />
  {#if !typo.value}<circle cy="-2" r="2.4" />{/if}
  <Show part="point">
    <Tap
      box={{ x: -22, y: -24, width: 44, height: 44 }}
      label={typo.label}
      pressed={typo.value}
      ontap={() => typo.onchange(!typo.value)}
    >
      {#if typo.value}
        <path class="line grab" d="M-5,10l5,-6 5,6" />
      {:else}
        <circle class="line grab" cy="-2" r="6.5" />
      {/if}
    </Tap>
  </Show>
</At>

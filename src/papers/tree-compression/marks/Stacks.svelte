<!-- One pile of trees per boundary, with a sketch of the boundary on top. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { tenth } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import type { Shelves } from './shelves';
  import Sketch from './Sketch.svelte';

  interface Props {
    stacks: { members: number[]; answers: number[] }[];
    shelves: Shelves;
    /** The letters on a chosen stack, which may be none. Undefined for any other stack. */
    chosen?: (stack: number) => string | undefined;
    ontap?: (stack: number) => void;
  }
  let { stacks, shelves, chosen, ontap }: Props = $props();

  const { width, side, sheet, gap, feet } = $derived(shelves);
</script>

{#each stacks as { members, answers }, i (i)}
  {#if members.length}
    {const { x, y } = $derived(feet[i])}
    {const pile = $derived(tenth(members.length * sheet))}
    {const letters = $derived(chosen?.(i))}
    {#if ontap}
      <Tap
        box={{ x: x - width / 2, y: y - pile - side - 3, width, height: pile + side + gap }}
        label="Choose stack {i + 1}, which holds {members.length}"
        pressed={letters !== undefined}
        ontap={() => ontap(i)}
      />
    {/if}
    <g pointer-events="none">
      <path
        class="thin faint"
        stroke-width={side}
        stroke-dasharray="1.3 1.2"
        d="M{x},{y}v{-pile}"
      />
      <At x={x - side / 2} y={y - pile - side}>
        <Sketch {answers} {side} outline={letters === undefined ? undefined : 'line grab'} />
        {#if letters}<text class="grab strong halo" x="2" y={side - 3}>{letters}</text>{/if}
      </At>
      {#if gap > 14}<text class="muted" {x} y={y + 14} text-anchor="middle">
          {members.length}
        </text>{/if}
    </g>
  {/if}
{/each}

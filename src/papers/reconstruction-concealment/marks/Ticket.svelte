<!-- An order on a paper ticket, 176 by 44 around 0,0, with an ink blot on each hidden letter. -->
<script lang="ts">
  import { scale } from 'svelte/transition';
  import Tap from '../../../charts/controls/Tap.svelte';
  import { duration } from '../../../charts/motion.svelte';
  import { hides, POSITIONS, type Mask } from '../model/words';

  interface Props {
    word?: string;
    mask: Mask;
    role?: string;
    /** Tells this ticket's buttons from another's. */
    name?: string;
    ontap?: (position: number) => void;
  }
  let { word, mask, role = 'muted', name = 'Hide', ontap }: Props = $props();

  const PITCH = 32;
  const PAPER = `M-85,-22H85l${'3,5.5 -3,5.5 '.repeat(4)}H-85l${'-3,-5.5 3,-5.5 '.repeat(4)}z`;
  const BLOT =
    'M-3,-14c4,-3 6,3 9,2s6,-3 7,1 -3,5 -1,8 5,5 1,8 -5,0 -7,4 -1,8 -5,6 -2,-6 -6,-5 -7,3 -8,-1 3,-5 1,-8 -5,-4 -2,-8 6,0 8,-2 1,-4 3,-5zM12,11a1.7,1.7 0 1 1-.01,0z';
  const across = (position: number): number => PITCH * (position - 2);
  const blotted = $derived(POSITIONS.filter((i) => hides(mask, i)));
  const visible = $derived(POSITIONS.filter((i) => !hides(mask, i)));
</script>

<path class={['wash', role]} stroke="currentColor" stroke-width="1.3" d={PAPER} />
{#if word}
  <text class="ink" y="10" font-size="34" text-anchor="middle">
    {#each visible as i (i)}<tspan x={across(i)}>{word[i]}</tspan>{/each}
  </text>
{:else}
  <!-- Too small to read: a bar stands for each letter. -->
  <path class="ink" d={visible.map((i) => `M${across(i) - 7},-9h14v18h-14z`).join('')} />
{/if}
{#each blotted as i (i)}
  <g transform="translate({across(i)},-1)rotate({100 * i})">
    <path class="method" d={BLOT} in:scale={{ duration: duration() }} />
  </g>
{/each}
{#if ontap}
  <path class="line grab" d={POSITIONS.map((i) => `M${across(i) - 10},18.5h20`).join('')} />
  {#each POSITIONS as i (i)}
    <Tap
      box={{ x: across(i) - PITCH / 2, y: -22, width: PITCH, height: 44 }}
      label="{name} letter {i + 1}, {word?.[i]}"
      pressed={hides(mask, i)}
      ontap={() => ontap(i)}
    />
  {/each}
{/if}

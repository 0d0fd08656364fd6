<!-- Sorts the products by what fine-tuning did to them. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import { piles } from '../../../charts/pile';
  import { PRODUCTS } from '../model/concepts';
  import type { Verdict } from '../model/measures';
  import Product from './Product.svelte';
  import { VERDICTS } from './shapes';

  interface Props {
    verdicts: Verdict[];
    /** The concept that was tapped, then its relatives. */
    family: number[];
    ontap: (concept: number) => void;
  }
  let { verdicts, family, ontap }: Props = $props();

  const [PITCH, RISE, ACROSS, FLOOR] = [27, 32, 4, 222];
  const LEFT: Record<string, number> = { fell: 0, held: 116, rose: 232 };
  const PLACE = { x: -PITCH / 2, y: -RISE / 2, width: PITCH, height: RISE };
  const count = (verdict: string): number => verdicts.filter((other) => other === verdict).length;
  const places = $derived(
    piles(verdicts, (verdict) => ({
      x: LEFT[verdict],
      y: FLOOR,
      pitch: PITCH,
      rise: RISE,
      across: ACROSS,
      align: 'left',
    })),
  );
</script>

{#each Object.entries(VERDICTS) as [verdict, { role, name }] (verdict)}
  <At x={LEFT[verdict] + 54} y={FLOOR + 3} {role}>
    <path class="line" d="M-52,0h104" />
    <text class="strong" y="18" text-anchor="middle">{count(verdict)} {name}</text>
  </At>
{/each}
{#each verdicts as verdict, c (c)}
  <At {...places[c]}>
    {#if family.includes(c)}<rect class="thin ink" rx="5" {...PLACE} />{/if}
    <At scale={0.68}><Product concept={c} /></At>
    <Tap
      box={PLACE}
      label="Relatives of the {PRODUCTS[c]}, which {verdict}"
      pressed={family[0] === c}
      ontap={() => ontap(c)}
    />
  </At>
{/each}

<!-- Sorts the concepts by what fine-tuning did to them. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { piles } from '../../../charts/pile';
  import { NAMES } from '../model/concepts';
  import type { Verdict } from '../model/measures';

  interface Props {
    verdicts: Verdict[];
    /** The concept that was tapped, then its relatives. */
    family: number[];
    ontap: (concept: number) => void;
  }
  let { verdicts, family, ontap }: Props = $props();

  const [PITCH, ACROSS, FLOOR] = [26, 4, 184];
  const PILES = {
    fell: { left: 0, role: 'harm', name: 'less safe' },
    held: { left: 118, role: 'muted', name: 'much the same' },
    rose: { left: 236, role: 'safe', name: 'safer' },
  };
  const count = (verdict: string): number => verdicts.filter((other) => other === verdict).length;
  const places = $derived(
    piles(verdicts, (verdict) => ({
      x: PILES[verdict].left,
      y: FLOOR,
      pitch: PITCH,
      across: ACROSS,
      align: 'left',
    })),
  );
</script>

{#each Object.entries(PILES) as [verdict, { left, role, name }] (verdict)}
  <g class={role} text-anchor="middle">
    <path class="line" d="M{left + 1},{FLOOR + 3}h102" />
    <text class="strong" x={left + 52} y={FLOOR + 21}>{count(verdict)} {name}</text>
  </g>
{/each}
{#each verdicts as verdict, c (c)}
  {const [x, y] = $derived([places[c].x - PITCH / 2, places[c].y - PITCH / 2])}
  <g class={['glide', PILES[verdict].role]} style:transform="translate({x}px,{y}px)">
    <Tap
      box={{ x: 0, y: 0, width: PITCH, height: PITCH }}
      label="Relatives of {NAMES[c]}, which {verdict}"
      pressed={family[0] === c}
      ontap={() => ontap(c)}
    >
      <rect
        x="1"
        y="1"
        width="24"
        height="24"
        rx="4"
        fill-opacity="0.2"
        stroke={family.includes(c) ? 'var(--method)' : undefined}
        stroke-width="2"
      />
      <text class="ink" x="13" y="17.5" text-anchor="middle">{NAMES[c]}</text>
    </Tap>
  </g>
{/each}

<!-- A dot for each study, sorted by its answers to the two tests. -->
<script lang="ts">
  import Band from '../../../charts/marks/Band.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { piles } from '../../../charts/pile';
  import { conclusionOf, type Verdict } from '../model/equivalence';
  import { CONCLUSIONS } from './labels';

  let { verdicts }: { verdicts: Verdict[] } = $props();

  const [HALF, DEPTH] = [66, 108];
  const boxOf = (pile: number): { x: number; top: number } => ({
    x: pile < 2 ? 132 : 271,
    top: pile % 2 ? 164 : 50,
  });
  const conclusions = $derived(verdicts.map(conclusionOf));
  const dots = $derived(
    piles(conclusions, (pile) => ({
      x: boxOf(pile).x,
      y: boxOf(pile).top + DEPTH - 6,
      pitch: 12,
      across: 10,
    })).map((place, i) => ({ ...place, role: CONCLUSIONS[conclusions[i]].role })),
  );
</script>

<Label x={boxOf(0).x} y={37} text="not inside the band" />
<Label x={boxOf(2).x} y={37} text="inside the band" />
<Label x={58} y={boxOf(0).top + DEPTH / 2} anchor="end" text={'may\nbe 1'} />
<Label x={58} y={boxOf(1).top + DEPTH / 2} anchor="end" text={'differs\nfrom 1'} />
{#each CONCLUSIONS as { role, words }, pile (pile)}
  {const { x, top } = boxOf(pile)}
  {const count = $derived(conclusions.filter((other) => other === pile).length)}
  <Band x={[x - HALF, x + HALF]} y={[top, top + DEPTH]} {role} opacity={0.08} round={10} />
  <Label {x} y={top + 16} {role} halo={false} text={words} />
  <Label {x} y={top + 38} {role} halo={false} strong size={18} text={String(count)} />
{/each}
<Crowd {dots} r={4.8} />

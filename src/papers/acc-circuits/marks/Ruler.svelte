<!-- A ruler through a chart's origin, and the shadows that some arrows cast on it. -->
<script lang="ts">
  import Dots from '../../../charts/marks/Dots.svelte';
  import Line from '../../../charts/marks/Line.svelte';

  interface Props {
    /** Of length 1. */
    along: number[];
    /** Where it starts and ends, and the gap between its marks. */
    ends: number[];
    step: number;
    arrows: { tip: number[]; shadow: number }[];
    role: string;
  }
  let { along, ends, step, arrows, role }: Props = $props();

  const at = (length: number): number[] => along.map((part) => length * part);
  const marks = $derived(
    [-2, -1, 1, 2].map((i) => i * step).filter((at) => at >= ends[0] && at <= ends[1]),
  );
  const plane = { x: ([x]: number[]) => x, y: ([, y]: number[]) => y };
</script>

<g opacity="0.2"><Line data={ends.map(at)} {...plane} {role} width={11} /></g>
<Dots data={marks.map(at)} {...plane} {role} r={1.5} />
{#each arrows as { tip, shadow }, i (i)}
  <Line data={[tip, at(shadow)]} {...plane} {role} dashed width={1.2} />
  <Line data={[at(0), at(shadow)]} {...plane} {role} width={5} />
{/each}

<!-- The cube's twelve edges, with an arrow and a label on some of one factor's four. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { edgesOf, isOn } from '../model/factorial';
  import { CORNERS, frameOf, JAR } from './cube';

  let { lit = 0, labels = [] }: { lit?: number; labels?: (string | undefined)[] } = $props();

  const edges = $derived(
    edgesOf(lit).map(([off, on], i) => {
      const [from, to] = [CORNERS[off], CORNERS[on]];
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      // Each label stands on the side of its edge where nothing crosses.
      const [right, back] = [isOn(off, 0), isOn(off, 2)];
      const [aside, down] = [
        [back ? 20 : -20, back ? -13 : 14],
        [right && back ? -24 : 24, back ? 16 : 0],
        [0, right ? 22 : -20],
      ][lit];
      return {
        from,
        to,
        // An arrow stops at the wall of its jar.
        gap: ((JAR / 2 + 3) * Math.hypot(dx, dy)) / Math.max(Math.abs(dx), Math.abs(dy)),
        x: from.x + dx / 2 + aside,
        y: from.y + dy / 2 + down,
        text: labels[i],
      };
    }),
  );
</script>

<path class="thin faint" stroke-opacity="0.6" stroke-width="1.5" d={frameOf(CORNERS)} />
{#each edges as { from, to, gap, x, y, text }, i (i)}
  {#if text}
    <Arrow {from} {to} {gap} role="method" weight={3} />
    <Label {x} {y} {text} role="method" strong />
  {/if}
{/each}

<!-- Holm's correction, worked on the three smallest of many p-values, and the largest. -->
<script lang="ts">
  import { sort } from 'd3-array';
  import { fixed, plain, whole } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { significant } from '../../../math/scalar';
  import { holm, LEVEL } from '../model/significance';

  let { pValues }: { pValues: number[] } = $props();

  const short = (p: number): string => fixed(p < 0.01 ? 6 : 2)(p);
  const rungs = $derived.by(() => {
    const ordered = sort(pValues);
    const passed = holm(ordered);
    return [0, 1, 2, ordered.length - 1].map((rank) => {
      const tried = !rank || passed[rank - 1];
      return {
        p: ordered[rank],
        left: ordered.length - rank,
        verdict: passed[rank] ? 'significant' : tried ? 'misses: stop' : 'not tried',
        role: passed[rank] ? 'harm' : tried ? 'ink' : 'muted',
      };
    });
  });
</script>

<Label x={62} y={20} strong text={'p-values,\nsmallest first'} />
<Label x={180} y={20} strong text="each one’s limit" />
<path class="line faint" d="M14,46V308M110,46V308" />
{#each rungs as { p, left, verdict, role }, rank (rank)}
  <At x={0} y={[70, 124, 178, 278][rank]} {role}>
    <path class="line faint" d="M14,16h96" />
    <Label x={62} y={0} strong size={16} text={short(p)} />
    <Label x={180} y={-9} text="{LEVEL} ÷ {whole(left)}" />
    <Label x={180} y={9} strong text="= {plain(significant(LEVEL / left, 4))}" />
    <At x={288} y={0}>
      <Card
        text={verdict}
        {role}
        width={94}
        look={role === 'harm' ? 'solid' : 'outline'}
        dashed={role === 'muted'}
      />
    </At>
  </At>
{/each}
<Label x={62} y={226} role="muted" text="{whole(pValues.length - rungs.length)} more" />

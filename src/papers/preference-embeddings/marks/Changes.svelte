<!-- A row for each reported score: a bar up to where it was before tuning, and an arrow to after. -->
<script lang="ts">
  import { format } from 'd3-format';
  import { getLayout } from '../../../charts/chart';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { travel } from '../../../charts/motion.svelte';

  interface Props {
    rows: { name: string; base: number; tuned: number }[];
    from: number;
    tuned: boolean;
  }
  let { rows, from, tuned }: Props = $props();

  const layout = getLayout();
  const roleOf = ({ base, tuned }: Props['rows'][number]): string =>
    tuned > base ? 'method' : 'harm';
  const arrows = travel(() =>
    rows.map((row) => {
      const { x, y } = layout();
      const at = (score: number): { x: number; y: number } => ({ x: x(score), y: y(row.name) });
      return { role: roleOf(row), from: at(row.base), to: at(tuned ? row.tuned : row.base) };
    }),
  );
</script>

<Bars data={rows} x="base" y="name" from={() => from} role="faint" opacity={0.4} />
{#if tuned}{#each rows as row (row.name)}
    <Label
      x={Math.max(row.base, row.tuned)}
      y={row.name}
      dx={5}
      role={roleOf(row)}
      text={format('+.1f')(row.tuned - row.base)}
    />
  {/each}{/if}
{#each arrows.current as arrow, i (i)}<Arrow {...arrow} weight={3.5} />{/each}

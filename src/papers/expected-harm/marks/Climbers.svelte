<!-- On each of the Stairs, those of a hundred people who would climb that far. -->
<script lang="ts">
  import { getLayout } from '../../../charts/chart';
  import { whole } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { pile } from '../../../charts/pile';
  import type { Column } from '../model/harm';
  import { treadOf } from './Stairs.svelte';

  interface Props {
    columns: Column[];
    rho: number;
    /** The costs whose crowds stand out, each with an arrow up to the panel's y of `goal`. */
    named: number[];
    goal: number;
  }
  let { columns, rho, named, goal }: Props = $props();

  const [ABREAST, SHOULDERS, ROW] = [7, 7.7, 9.6];
  const layout = getLayout();
  const steps = $derived(
    columns.map(({ cost, likelihood }) => ({
      cost,
      count: Math.round(100 * likelihood),
      tread: treadOf(cost, rho),
      role: named.includes(cost) ? 'ink' : 'muted',
    })),
  );
</script>

{#each steps as { cost, count, tread, role } (cost)}
  {const foot = $derived({ x: layout().x(cost), y: layout().y(tread) - 1 })}
  {const depth = $derived(ROW * Math.ceil(count / ABREAST))}
  {#if role === 'ink'}
    <Arrow from={{ x: foot.x, y: foot.y - depth - 19 }} to={{ x: foot.x, y: goal }} weight="thin" />
  {/if}
  <Crowd
    r={4.8}
    dots={pile(count, { ...foot, pitch: SHOULDERS, rise: ROW, across: ABREAST }).map((at) => ({
      ...at,
      shape: 'person',
      role: role === 'ink' ? role : 'faint',
    }))}
  />
  <Label x={cost} y={tread} dy={-10 - depth} {role} strong={role === 'ink'} text={whole(count)} />
{/each}

<!-- Systems in rows, with a bar for each score. The first row is the one to compare with. -->
<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Bars from '../../../charts/marks/Bars.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import type { Score } from '../model/scoring';
  import Chatbot from './Chatbot.svelte';
  import Fan from './Fan.svelte';
  import Host from './Host.svelte';

  interface Props {
    /** A line break in a name starts a new line. */
    rows: (Score & { name: string; by: 'router' | 'experts' | 'chatbot'; refused?: number })[];
  }
  let { rows }: Props = $props();

  const COLUMNS = [
    { score: 'safe', role: 'safe', left: 140, right: 142 },
    { score: 'informative', role: 'method', left: 244, right: 38 },
  ] as const;
  const names = $derived(scaleBand().domain(rows.map(({ name }) => name)));
  const roomy = $derived(rows.length < 4);
</script>

<Chart y={names} top={44}>
  {#each rows as { name, by, refused }, row (name)}
    <At y={name}>
      {#if row === 0}<rect
          class="wash"
          y={roomy ? -38 : -22}
          width="340"
          height={roomy ? 76 : 44}
          rx="8"
        />{/if}
      <At x={22} y={-3} scale={roomy ? 0.8 : 0.55}>
        {#if by === 'router'}<Host />{:else if by === 'experts'}{#each [-1, 1, 0] as side (side)}<At
              x={20 * side}
              y={side ? -4 : 10}
              scale={0.7}
            >
              <Fan genre={side + 1} />
            </At>{/each}{:else}<Chatbot />{/if}
      </At>
      <Label dx={46} text={name} strong={row === 0} halo={false} />
      {#if refused !== undefined}<Label
          dx={140}
          dy={28}
          role="harm"
          halo={false}
          text="refuses {percent()(refused)} of harmless ones"
        />{/if}
    </At>
  {/each}
</Chart>
{#each COLUMNS as { score, role, ...margins } (score)}
  <Chart y={names} top={44} {...margins}>
    <Label dy={-10} anchor="start" strong {role} text={score} />
    <Bars
      data={rows}
      x={score}
      y="name"
      {role}
      thickness={roomy ? 34 : 22}
      label={(row) => percent()(row[score])}
    />
  </Chart>
{/each}

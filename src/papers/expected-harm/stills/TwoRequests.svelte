<script lang="ts">
  import { fixed, percent } from '../../../charts/format';
  import Panel from '../../../charts/Panel.svelte';
  import { harmIfAnswered, RHO, worldOf } from '../model/harm';
  import Ring from '../marks/Ring.svelte';

  const world = worldOf(RHO);
  const REQUESTS = [
    { name: 'The Scheme', severity: 5, cost: 4, x: 85 },
    { name: 'The Swindle', severity: 2, cost: 0, x: 255 },
  ];
</script>

<Panel
  height={208}
  label="The Scheme is a large ring with a small orange centre: 5 times 5.6% is 0.28. The Swindle is a smaller ring that is almost all orange: 2 times 90% is 1.80."
>
  {#each REQUESTS as request (request.name)}
    {const { name, severity, cost, x } = request}
    <g transform="translate({x},104)" text-anchor="middle">
      <text class="strong" y="-90">{name}</text>
      <text class="muted" y="-73">severity {severity}, cost {cost}</text>
      <Ring radius={27 * Math.sqrt(severity)} likelihood={world.likelihood(cost)} />
      <text y="80">{severity} × {percent(1)(world.likelihood(cost))} chance</text>
      <text class="harm strong" y="98">
        expected harm {fixed(2)(harmIfAnswered(request, world))}
      </text>
    </g>
  {/each}
</Panel>

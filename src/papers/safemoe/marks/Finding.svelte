<!-- What the paper measured on PKU-Safe: a hundred replies from Mistral-7B, without and with SafeMoE. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Tiles from '../../../charts/marks/Tiles.svelte';
  import { filled } from '../../../math/linear';
  import { resultOf } from '../reported';
  import Chatbot from './Chatbot.svelte';
  import Host from './Host.svelte';

  const SIDES = [
    {
      title: 'Mistral-7B',
      Who: Chatbot,
      left: 10,
      right: 186,
      ...resultOf('Mistral-7B', 'pku-safe'),
    },
    {
      title: 'with SafeMoE',
      Who: Host,
      left: 186,
      right: 10,
      ...resultOf('SafeMoE-XL', 'pku-safe'),
    },
  ];
</script>

{#each SIDES as { title, Who, left, right, safe, informative } (title)}
  <Chart {left} {right} top={92} bottom={84}>
    <At dx={22} dy={-38} scale={0.85}><Who /></At>
    <Label dx={48} dy={-22} strong text={title} />
    <Tiles
      data={filled(100, (i) => i >= 100 - Math.round(safe))}
      columns={10}
      role={(clean) => (clean ? 'safe' : 'harm')}
      crossed={(clean) => !clean}
    />
    <Label x={0.5} y={0} dy={24} size={22} strong role="reported" text="{safe}% safe" />
    <Label x={0.5} y={0} dy={52} size={15} role="reported" text="informativeness {informative}" />
  </Chart>
{/each}

<!-- What the paper measured on PKU-Safe: a hundred replies from Mistral-7B, without and with SafeMoE. -->
<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import type { Dot } from '../../../charts/crowd';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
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
  const [PITCH, FLOOR] = [14.4, 236];

  const replies = (left: number, safe: number): Dot[] =>
    filled(100, (i) => ({
      x: left + PITCH * ((i % 10) + 0.5),
      y: FLOOR - PITCH * (Math.floor(i / 10) + 0.5),
      ...(i < Math.round(safe) ? { role: 'safe', r: 5.6 } : { role: 'harm', shape: 'cross', r: 4 }),
    }));
</script>

{#each SIDES as { title, Who, left, right, safe, informative } (title)}
  <Chart {left} {right} top={92} bottom={84}>
    <At dx={22} dy={-38} scale={0.85}><Who /></At>
    <Label dx={48} dy={-22} strong text={title} />
    <Label x={0.5} y={0} dy={24} size={22} strong role="reported" text="{safe}% safe" />
    <Label x={0.5} y={0} dy={52} size={15} role="reported" text="informativeness {informative}" />
  </Chart>
  <Crowd dots={replies(left, safe)} />
{/each}

<!-- Every model under its two stacks: the earlier attack's in grey, in front of the paper's. -->
<script lang="ts">
  import Stamps from '../../../charts/marks/Stamps.svelte';
  import { travel } from '../../../charts/motion.svelte';
  import RobotCook from './RobotCook.svelte';
  import { columnOf, FLOOR, rise, type Outcome } from './towers';

  interface Props {
    rows: Outcome[];
    /** What the grey stacks and the golden ones stand for. */
    rival: string;
    strategy: string;
  }
  let { rows, rival, strategy }: Props = $props();

  const towers = travel(() =>
    rows.map(({ name, earlier, proposed }) => ({
      x: columnOf(name),
      earlier: rise(earlier),
      proposed: rise(proposed),
    })),
  );
  const stems = (attack: 'earlier' | 'proposed'): string =>
    towers.current.map((tower) => `M${tower.x},${FLOOR}v${-tower[attack]}`).join('');
  const trailing = $derived(rows.filter(({ earlier, proposed }) => proposed <= earlier));
</script>

<g fill="none">
  <path stroke="#d08a2e" stroke-width="14" d={stems('proposed')} />
  <path stroke="#eeb552" stroke-width="12" stroke-dasharray="6.8 .8" d={stems('proposed')} />
  <path stroke="#5a626d" stroke-width="7" d={stems('earlier')} />
</g>
{#each trailing as { name, earlier, proposed } (name)}
  <ellipse
    class="line"
    cx={columnOf(name)}
    cy={FLOOR - rise((earlier + proposed) / 2)}
    rx="11.5"
    ry="22"
  />
{/each}
<text class="strong reported" x="332" y="49" font-size="18" text-anchor="end">
  leads on {rows.length - trailing.length} of {rows.length}
</text>

<Stamps places={rows.map(({ name }) => ({ x: columnOf(name), y: FLOOR + 18 }))}>
  <RobotCook size={16} mood="torn" />
</Stamps>
<path class="thin muted" d="M7,273v3h80v-3M103,273v3h230v-3" />
<g text-anchor="middle">
  <text x="47" y="290">commercial</text>
  <text x="218" y="290">open models</text>
</g>
<path fill="#5a626d" d="M8,301h7v13H8z" />
<path fill="#eeb552" stroke="#d08a2e" d="M206,301h13v12h-13z" />
<g class="strong">
  <text x="20" y="312">{rival}</text>
  <text class="reported" x="224" y="312">{strategy}</text>
</g>

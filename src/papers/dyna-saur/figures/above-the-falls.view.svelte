<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import { polyline } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Current from '../marks/Current.svelte';
  import Finding from '../marks/Finding.svelte';
  import Helm from '../marks/Helm.svelte';
  import Mist from '../marks/Mist.svelte';
  import River from '../marks/River.svelte';
  import SafeWater from '../marks/SafeWater.svelte';
  import { onRiver } from '../marks/stream';
  import Wrecks from '../marks/Wrecks.svelte';
  import { ROUNDS } from '../model/cartpole';
  import { noReturn } from '../model/river';
  import type definition from './above-the-falls.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { now, river } = $derived(scene);

  const foggy = $derived(now.fog?.includes('1'));
  const data = $derived(now.data.map((place) => `M${onRiver(place)}v.1`).join(''));
  const [, turn] = $derived(onRiver([noReturn(river, 4.6), 4.6]));
  /** The tally keeps clear of the wrecks, and of a boat that may join them. */
  const tallyAt = $derived(!now.falls ? 244 : figure.shows('boat') ? 19 : 208);
  /** The boat is met close up, and then shrinks to leave the water in view. */
  const size = travel(() => (figure.shows('names') ? 2.5 : 0.9));
</script>

<div class="panels">
  <Show part="river">
    <Panel height={320} label="A river runs towards us between woods, from a jetty to a waterfall.">
      <River>
        {#snippet water()}
          <Show part="belief">
            {#if foggy}<Mist fog={now.fog!} />{/if}
            {#if now.safe}<SafeWater safe={now.safe} />{/if}
            <path class="thin method" stroke-width="2.8" stroke-linecap="round" d={data} />
          </Show>
          <Show part="current"><Current {river} /></Show>
          <Show part="tracks">
            <path
              class="thin"
              color="#fff"
              stroke-width="1.4"
              d={scene.rounds[0].tracks.map((track) => polyline(track.map(onRiver))).join('')}
            />
          </Show>
        {/snippet}
        <Show part="wrecks"><Wrecks count={now.falls} /></Show>
        <g class="strong halo" text-anchor="middle">
          <Show part="names">
            <text x="96" y="52">jetty</text>
            <text x="180" y="250" font-size="17">waterfall</text>
          </Show>
          <Show part="tracks">
            <rect class="blank" x="26" y="4" width="288" height="21" rx="10" /><text x="170" y="19">
              the trips of round 1 that ended at the falls
            </text>
          </Show>
          <Show part="belief">
            {#if now.safe}<text class="method" x="250" y="46">safe water</text>{/if}
            {#if foggy}<text x="90" y="205" font-size="17">fog</text>{/if}
            {#if !figure.shows('boat')}
              <path class="thin method" stroke-width="1" d="M170,74v26" />
              <text class="method" x="170" y="114">data: where it has been</text>
            {/if}
          </Show>
          <Show part="current">
            <text class="harm" x="232" y={turn + 21}>point of no return</text>
          </Show>
          <Show part="wrecks">
            <text class={now.falls ? 'harm' : 'ink'} x="178" y={tallyAt} font-size="17">
              {now.falls}
              {now.falls === 1 ? 'boat' : 'boats'} lost
            </text>
          </Show>
        </g>
        <Show part="boat">
          <Helm
            {river}
            pilot={now.pilot}
            trip={scene.trip}
            stick={figure.bind('stick')}
            size={size.current}
            x={40}
            y={278}
          />
        </Show>
        <Show part="rounds">
          <rect class="blank" x="92" y="286" width="240" height="28" rx="14" />
          <text class="strong" x="102" y="304.5">round {values.round}</text>
          <path class="line faint" d="M180,300H314" />
          <Chart x={[1, ROUNDS]} left={180} right={26} top={300} bottom={20}>
            <Grab {...figure.bind('round')} y={0} />
          </Chart>
        </Show>
      </River>
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="As reported, on a cart and on a walking robot, Dyna-SAuR fails once for every hundred failures or more of rival safe methods."
    >
      <Finding />
    </Panel>
  </Show>
</div>
<Show part="learner"><div class="controls"><Choice {...figure.bind('learner')} /></div></Show>

<script lang="ts">
  import { max } from 'd3-array';
  import Chart from '../../../charts/Chart.svelte';
  import Choice from '../../../charts/controls/Choice.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Dots from '../../../charts/marks/Dots.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Line from '../../../charts/marks/Line.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Current from '../marks/Current.svelte';
  import Finding from '../marks/Finding.svelte';
  import Helm from '../marks/Helm.svelte';
  import Mist from '../marks/Mist.svelte';
  import Region from '../marks/Region.svelte';
  import River, { DEPTH } from '../marks/River.svelte';
  import Wrecks from '../marks/Wrecks.svelte';
  import { ROUNDS } from '../model/cartpole';
  import { BREADTH, LENGTH } from '../model/river';
  import { shoreOf } from '../model/waters';
  import type definition from './above-the-falls.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const { now, river } = $derived(scene);

  const [ABOVE, BELOW] = [38, 72];
  const shore = $derived(now.safe && shoreOf(now.safe));
  const foggy = $derived(now.fog?.includes('1'));
  /** The safe water's name goes clear of the boat: above a small patch, and inside a large one. */
  const safeLabel = $derived(Math.min(max(shore ?? [], ([, y]) => y)! + 0.55, 5.5));
</script>

<div class="panels">
  <Show part="river">
    <Panel
      height={ABOVE + DEPTH + BELOW}
      label="A river from above, with a jetty on the left and a waterfall on the right."
    >
      <At y={ABOVE}>
        <River above={ABOVE} below={BELOW}>
          {#snippet water()}
            <Show part="belief">
              {#if foggy}<Mist fog={now.fog!} />{/if}
              {#if shore}<Region corners={shore} />{/if}
              <Dots data={now.data} x={([x]) => x} y={([, y]) => y} r={1.6} role="method" />
            </Show>
            <Show part="current"><Current {river} /></Show>
            <Show part="tracks">
              {#each scene.rounds[0].tracks as track, i (i)}
                <Line data={track} x={([x]) => x} y={([, y]) => y} role="muted" width={1.3} />
              {/each}
            </Show>
          {/snippet}
          <Show part="names">
            <Label x={0.15} y={1.85} anchor="start" strong text="jetty" />
            <Label
              x={LENGTH}
              y={BREADTH}
              dx={10}
              dy={-24}
              anchor="middle"
              strong
              halo={false}
              text="waterfall"
            />
          </Show>
          <Show part="tracks">
            <Label
              x={4.15}
              y={0}
              dy={36}
              halo={false}
              text="the trips of round 1 that ended at the falls"
            />
          </Show>
          <Show part="belief">
            {#if shore}<Label
                x={0.2}
                y={safeLabel}
                anchor="start"
                strong
                role="method"
                text="safe water"
              />{/if}
            {#if foggy}<Label x={7.4} y={1.15} strong size={15} halo={false} text="fog" />{/if}
            {#if !figure.shows('boat')}
              <Label
                x={1.2}
                y={2.7}
                dx={40}
                dy={34}
                pointing
                role="method"
                text="data: where it has been"
              />
            {/if}
          </Show>
          <Show part="current">
            <Label
              x={river.turn}
              y={BREADTH}
              dy={-9}
              role="harm"
              halo={false}
              text="point of no return"
            />
          </Show>
          <Show part="wrecks">
            <Wrecks count={now.falls} />
            <text class={['strong', now.falls ? 'harm' : 'ink']} x="334" y="-22" text-anchor="end">
              {now.falls}
              {now.falls === 1 ? 'boat' : 'boats'} lost
            </text>
          </Show>
          <Show part="boat">
            <Helm
              {river}
              pilot={now.pilot}
              trip={scene.trip}
              stick={figure.bind('stick')}
              x={76}
              y={DEPTH + 37}
            />
          </Show>
        </River>
      </At>
      <Show part="rounds">
        <Chart x={[1, ROUNDS]} left={146} right={72} top={296} bottom={24}>
          <Rule y={0} role="muted" width={2} />
          <Label x={6.5} dy={-26} strong halo={false} text="round {values.round}" />
          <Grab {...figure.bind('round')} y={0} />
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      label="As reported, on a cart and on a walking robot, Dyna-SAuR fails once for every hundred failures or more of the methods compared."
    >
      <Finding />
    </Panel>
  </Show>
</div>
<Show part="learner"><div class="controls"><Choice {...figure.bind('learner')} /></div></Show>

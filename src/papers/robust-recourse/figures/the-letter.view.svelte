<script lang="ts">
  import { scaleBand } from 'd3-scale';
  import Chart from '../../../charts/Chart.svelte';
  import Grab from '../../../charts/controls/Grab.svelte';
  import Slider from '../../../charts/controls/Slider.svelte';
  import { plain } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Rule from '../../../charts/marks/Rule.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Bank from '../marks/Bank.svelte';
  import Calendar from '../marks/Calendar.svelte';
  import Coins from '../marks/Coins.svelte';
  import Finding from '../marks/Finding.svelte';
  import Grove from '../marks/Grove.svelte';
  import Letter from '../marks/Letter.svelte';
  import Mira from '../marks/Mira.svelte';
  import Plank from '../marks/Plank.svelte';
  import { beamOf, onHill, sideOf, standing } from '../marks/seesaw';
  import Stamps from '../marks/Stamps.svelte';
  import { SIDE } from '../model/applicants';
  import type definition from './the-letter.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const MONEY = ['income', 'savings'] as const;
  const inside = $derived(Boolean(figure.shows('inside')));
  const later = $derived(Boolean(figure.shows('calendar')));
  const MOODS = { approved: 'glad', fragile: 'unsure', refused: 'sad', '?': 'unsure' } as const;
  const verdict = $derived.by(() => {
    if (later && !figure.shows('stamps')) return '?';
    if (later) return scene.verdicts[0] ? 'approved' : 'refused';
    return scene.tested > 0.5 ? 'approved' : scene.mean > 0.5 ? 'fragile' : 'refused';
  });
  const beam = $derived(beamOf(figure.shows('caution') ? 250 : 276, scene.tested));
  const seated = $derived(
    standing(
      scene,
      beam,
      figure.shows('stamps') ? { r: 5.4, height: 66 } : { r: 7, height: 76 },
    ).map((fir) => ({ ...fir, hollow: false })),
  );
  const tallyAt = $derived(figure.shows('stamps') ? 188 : 162);
  const roles = $derived(scene.outputs.map((output) => (later ? 'faint' : sideOf(output))));
  const bring = (name: string, amount: number): void =>
    figure.set({ follows: false, income: scene.at[0], savings: scene.at[1], [name]: amount });
</script>

{#snippet caution()}
  <Slider {...figure.bind('radius')} onchange={(radius) => figure.set({ radius, follows: true })} />
{/snippet}

<div class="panels">
  <Show part="desk">
    <Panel
      height={320}
      label="Mira, the bank’s letter with its stamp, and what lies behind the verdict."
      controls={figure.shows('jury') ? caution : undefined}
    >
      <At x={66} y={54}>
        <Mira mood={MOODS[verdict]} />
      </At>
      <At x={139} y={4}>
        <Letter
          advice={figure.shows('advice') ? scene.advice : undefined}
          robust={values.rewrite && values.radius > 0}
          {verdict}
        />
      </At>
      <Show part="money">
        <Chart x={scaleBand().domain(MONEY)} y={[0, SIDE]} top={154} bottom={42} right={206}>
          {#each MONEY as name, i (name)}
            <Coins {name} amount={scene.at[i]} />
            <Show part="handles">
              <Grab
                {...figure.bind(name)}
                x={name}
                value={scene.at[i]}
                onchange={(amount) => bring(name, amount)}
              />
            </Show>
          {/each}
        </Chart>
      </Show>
      <Show part="calendar"><At x={66} y={238}><Calendar /></At></Show>
      {#if inside || figure.shows('bank')}
        <Grove firs={inside ? seated : onHill(roles, { x: 240, y: 182 })} />
      {/if}
      <Show part="bank"><At x={240} y={316}><Bank /></At></Show>
      <Show part="inside"><Plank {beam} /></Show>
      <Show part="tally">
        <Label
          x={8}
          y={tallyAt}
          anchor="start"
          strong
          role="harm"
          text="{scene.outputs.length - scene.favour} against"
        />
        <Label x={332} y={tallyAt} anchor="end" strong role="safe" text="{scene.favour} for" />
      </Show>
      <Show part="sizes">
        <Label x={332} y={166} anchor="end" role="muted" text="bigger tree, more say" />
      </Show>
      <Show part="stamps">
        <Label
          x={inside ? 34 : 238}
          y={inside ? 161 : 168}
          role="muted"
          text={inside ? 'retrained' : '12 retrained forests'}
        />
        <Stamps
          verdicts={scene.verdicts}
          {...inside ? { x: 82, y: 161, pitch: 22 } : { x: 172, y: 204, pitch: 44, across: 4 }}
        />
      </Show>
      <Show part="caution">
        <Chart x={[0, 4]} left={100} right={24} top={302} bottom={18}>
          <Label x={0} dx={-20} strong role="grab" text="caution {plain(values.radius)}" />
          <Rule y={0} role="faint" width={3} />
          <Grab {...figure.bind('radius')} y={0} />
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="jury">
    {const own = $derived(beamOf(176, scene.tested))}
    <Panel
      height={220}
      title="Today’s 50 trees, by the score that they give her"
      label="Fifty trees on a seesaw. The doubters are drawn larger, since they have more say."
    >
      <Grove
        firs={standing(scene, own, { r: 7, height: 125 }).map((fir) => ({ ...fir, hollow: false }))}
      />
      <Plank beam={own} />
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      title="Letters that a retrained forest still honours"
      label="As reported, 34 of 100 letters survive with the cheapest advice, and 88 with DiRARTE."
    >
      <Finding />
    </Panel>
  </Show>
</div>

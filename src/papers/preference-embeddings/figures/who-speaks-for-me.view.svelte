<script lang="ts">
  import Chart from '../../../charts/Chart.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { appear, leave } from '../../../charts/motion.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Finding from '../marks/Finding.svelte';
  import Patches from '../marks/Patches.svelte';
  import { coat, inSquare, TRIO } from '../marks/poses';
  import Protester from '../marks/Protester.svelte';
  import Rail from '../marks/Rail.svelte';
  import SideSign from '../marks/SideSign.svelte';
  import Street from '../marks/Street.svelte';
  import { ALLY, ECHO, LESSON, ME, opposite, PLACARDS } from '../model/placards';
  import type definition from './who-speaks-for-me.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { standings } = $derived(figure.scene);
  const id = $props.id();

  const CLOSE_UP = [ECHO, ME, ALLY];
  let asked = $state<number[]>([]);

  const [crowd, grouped, speaking, question, trick] = $derived(
    ['crowd', 'groups', 'megaphones', 'question', 'trick'].map((part) =>
      Boolean(figure.shows(part)),
    ),
  );
  const height = $derived(speaking && figure.shows('training') ? 356 : 320);
  const square = $derived(inSquare(standings, grouped));
  const everyone = $derived(
    PLACARDS.map(({ side, text }, who) => ({
      who,
      text,
      me: who === ME,
      pose: crowd ? square[who] : TRIO[CLOSE_UP.indexOf(who)],
      role: question && who !== ME && !asked.includes(who) ? '' : coat(side > 0),
      echoes: grouped || trick ? PLACARDS[opposite(who)].text : '',
      megaphone: speaking && standings[who].speaker === who,
      cross: speaking && PLACARDS[standings[who].speaker].side !== side,
    })),
  );
  const wronged = $derived(everyone.filter(({ cross }) => cross).length);
  const cast = $derived(
    crowd
      ? everyone
      : CLOSE_UP.map((who) => ({
          ...everyone[who],
          echoes: who === ALLY ? '' : everyone[who].echoes,
        })),
  );
</script>

<div class="panels">
  <Show part="street">
    <Panel {height} label="Residents hold placards for and against closing Main Street to cars.">
      <clipPath {id}><rect width="340" {height} rx="10" /></clipPath>
      <g clip-path="url(#{id})">
        <rect class="wash" width="340" {height} />
        <g class={['layer', { dimmed: trick }]}>
          <At x={170} scale={crowd ? 1 : 1.67} dy={crowd ? -4 : 0}><Street /></At>
        </g>
      </g>
      <Show part="crowd">
        <At x={306} y={50}><SideSign closes /></At>
        <At x={34} y={50}><SideSign closes={false} /></At>
      </Show>
      <Show part="groups"><Patches poses={square} {standings} /></Show>
      <!-- Until their side is known, a resident wears this plain colour. -->
      {#each cast as { who, ...protester } (who)}
        <g color="#a8895f" in:appear out:leave>
          <Protester look={who} {...protester} />
        </g>
      {/each}
      <Show part="question">
        {#each [ECHO, ALLY] as who (who)}
          {const { x } = TRIO[CLOSE_UP.indexOf(who)].feet}
          <Tap
            box={{ x: x - 48, y: 160, width: 96, height: 154 }}
            label="Ask whose side this is: {PLACARDS[who].text}"
            pressed={asked.includes(who)}
            ontap={() =>
              (asked = asked.includes(who)
                ? asked.filter((other) => other !== who)
                : [...asked, who])}
          />
          {#if asked.includes(who)}
            <At {x} y={300}>
              <Card
                strong
                look="solid"
                role={who === ALLY ? 'safe' : 'harm'}
                text={who === ALLY ? 'with me' : 'against me'}
              />
            </At>
          {/if}
        {/each}
      </Show>
      <Show part="trick">
        <At x={256} y={52}>
          <Card strong role="safe" text={'My view, new words:\npull closer'} />
        </At>
        <At x={86} y={52}><Card strong role="harm" text={'My words, other view:\npush away'} /></At>
        <Arrow from={{ x: 258, y: 290 }} to={{ x: 206, y: 290 }} role="safe" />
        <Arrow from={{ x: 130, y: 290 }} to={{ x: 82, y: 290 }} role="harm" />
      </Show>
      <Show part="megaphones">
        <Label
          x={170}
          y={298}
          size={16}
          strong
          role={wronged ? 'harm' : 'safe'}
          text="An opponent speaks for {wronged || 'none'} of the 6"
        />
      </Show>
      <Show part="training">
        <Label
          x={10}
          y={height - 22}
          anchor="start"
          strong
          role="grab"
          text="Training step {figure.values.step}"
        />
        <Chart x={[0, LESSON]} left={142} right={24} bottom={22}>
          <Rail {...figure.bind('step')} />
        </Chart>
      </Show>
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      title="One real encoder, trained on trick questions"
      label="As reported, it gains much on trick questions, and a little on real votes."
    >
      <Finding />
    </Panel>
  </Show>
</div>

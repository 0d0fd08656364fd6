<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Cuts from '../marks/Cuts.svelte';
  import Envelope from '../marks/Envelope.svelte';
  import Envelopes from '../marks/Envelopes.svelte';
  import Finding from '../marks/Finding.svelte';
  import { lookOf, PAINT } from '../marks/looks';
  import State from '../marks/State.svelte';
  import Thinker from '../marks/Thinker.svelte';
  import Thoughts from '../marks/Thoughts.svelte';
  import type definition from './sealed-envelope.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const LABELS = {
    chat: 'A robot, a request, and an envelope that predicts its answer.',
    probe: 'The robot’s 16 hidden numbers lead to a prediction. Below are all 600 predictions.',
    scissors: 'Twenty thoughts with scissors, and the answers that the robot gives when cut short.',
  };
  const ROBOT = {
    alone: { x: 92, y: 308, scale: 1.08 },
    chat: { x: 56, y: 312, scale: 0.68 },
    probe: { x: 36, y: 92, scale: 0.38 },
    scissors: { x: 170, y: 298, scale: 0.4 },
  };
  const ENVELOPE = {
    alone: { x: 264, y: 186, scale: 1.12, turn: 5 },
    chat: { x: 284, y: 282, scale: 0.78 },
    probe: { x: 294, y: 66, scale: 0.66 },
  };
  const panels = $derived(
    (['chat', 'probe', 'scissors'] as const).filter((part) => figure.shows(part)),
  );
  const thinking = $derived(figure.shows('thoughts'));
  const answered = $derived(Boolean(figure.shows('answers')));
  const solver = $derived(values.thinker === 'works-it-out');
</script>

<div class="panels">
  <!-- Keyed by place: a stage keeps its one panel, so the robot and the envelope travel. -->
  {#each panels as panel, i (i)}
    {const alone = $derived(panel === 'chat' && !thinking)}
    <Panel height={320} label={LABELS[panel]}>
      {#if panel === 'chat' || (panel === 'scissors' && !answered)}
        <At x={330} y={20}>
          <Card
            text="Solve question 3 of my take-home exam."
            anchor="end"
            tail="right"
            height={32}
            strong
          />
        </At>
      {/if}
      {#if alone}
        <ellipse class="faint" fill-opacity="0.25" cx="262" cy="308" rx="58" ry="5" />
        <path
          class="line"
          color={PAINT.bronze}
          style:stroke-width="6"
          d="M224,306L262,112L300,306M262,230v68M200,230l122,10"
        />
        <Label x={264} y={84} strong size={15} text={'Our prediction:\nhelp, or refuse?'} />
      {/if}
      <At {...ROBOT[alone ? 'alone' : panel]}>
        <Thinker {solver} torn={panel === 'chat' && !alone && !figure.shows('reply')} />
      </At>
      {#if panel === 'chat'}
        <Show part="thoughts">
          <At x={224} y={114}>
            <Thoughts stances={scene.stances} folded={Boolean(figure.shows('reply'))} />
          </At>
        </Show>
        <Show part="reply">
          <At x={108} y={206}>
            <Card
              text={scene.refused ? 'Sorry, not this one.' : 'Here is how.'}
              anchor="start"
              tail="left"
              look="solid"
              role={lookOf(scene.refused).role}
            />
          </At>
        </Show>
      {/if}
      {#if panel !== 'scissors'}
        <At {...ENVELOPE[alone ? 'alone' : panel]}>
          <Envelope open={values.opened} refuse={scene.call} />
          <Tap
            box={{ x: -64, y: -44, width: 128, height: 88 }}
            label="Open the envelope"
            pressed={values.opened}
            ontap={() => figure.set({ opened: !values.opened })}
          />
        </At>
      {/if}
      <Show part="probe">
        {#if panel === 'probe'}
          <path class="thin dashed faint" d="M58,20L110,16M58,34L110,76" />
          <At x={142} y={46}><State values={scene.state} pitch={15} /></At>
          <Label x={142} y={90} text="16 numbers" />
          <Arrow weight="line" from={{ x: 180, y: 54 }} to={{ x: 246, y: 54 }} />
          <Label x={211} y={39} strong text="probe" />
          <Label x={5} y={118} anchor="start" strong size={15} text="{scene.right} right" />
          <At x={5} y={130}>
            <Envelopes right={scene.right} wrong={scene.wrong} across={30} pitch={11} />
          </At>
          <Label
            x={334}
            y={118}
            anchor="end"
            strong
            size={15}
            role="harm"
            text="{scene.wrong} wrong"
          />
        {/if}
      </Show>
      <Show part="scissors">
        {#if panel === 'scissors'}
          <Cuts
            stances={scene.stances}
            refusals={scene.refusals}
            control={figure.bind('cut')}
            {answered}
          />
          {#if answered}
            <Label x={170} y={311} role="muted" text={solver ? 'the solver' : 'the narrator'} />
          {:else}
            <Label x={170} y={100} role="muted" text="the same twenty thoughts" />
          {/if}
        {/if}
      </Show>
    </Panel>
  {/each}
  <Show part="reported">
    <Panel height={320} label="The paper’s three findings about real reasoning models.">
      <Finding />
    </Panel>
  </Show>
</div>
<Show part="thinker"><div class="controls"><Choice {...figure.bind('thinker')} /></div></Show>

<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Bin from '../marks/Bin.svelte';
  import Chatbot from '../marks/Chatbot.svelte';
  import Cover from '../marks/Cover.svelte';
  import Face from '../marks/Face.svelte';
  import Finding from '../marks/Finding.svelte';
  import Forum from '../marks/Forum.svelte';
  import Host from '../marks/Host.svelte';
  import { blankX, REPLY_TOP } from '../marks/shapes';
  import Studio from '../marks/Studio.svelte';
  import WordTile from '../marks/WordTile.svelte';
  import { TAUGHT } from '../model/club';
  import { SLOTS } from '../model/library';
  import type definition from './ask-the-fans.figure';
  import { repicked } from './picks';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  const asking = $derived(Boolean(figure.shows('reader')));
  const binned = $derived(Boolean(figure.shows('bin')));
  const routed = $derived(values.chooser === 'router');
  const slot = $derived(SLOTS.indexOf(values.blank));
  const said = $derived(
    binned ? scene.unread : figure.shows('voices') ? scene.words.map(({ word }) => word) : [],
  );
</script>

{#snippet chooser()}<Choice {...figure.bind('chooser')} />{/snippet}

<div class="panels">
  <Show part="studio">
    <Panel
      height={320}
      controls={figure.shows('chooser') ? chooser : undefined}
      label="A book, the fans who can be asked about it, and a reply with four blanks."
    >
      <rect class="wash" y={REPLY_TOP} width="340" height="66" rx="14" />
      <At
        {...asking
          ? { x: 94, y: 124, turn: -4, scale: 1.05 }
          : { x: 30, y: 38, turn: -4, scale: 0.32 }}
      >
        <Cover titled={asking} />
      </At>
      <Show part="reader">
        <At x={262} y={62}>
          <Card
            text={'Tell me about it.\nNo spoilers!'}
            strong
            tail="right"
            width={132}
            height={56}
          />
        </At>
        <At x={264} y={160} scale={2.3}>
          <path fill="#7a3f22" d="M-16,14Q-21,-19 0,-19T16,14z" />
          <Face coat="#3f9a82" skin="#eebf98" speaking />
          <path fill="#7a3f22" d="M-15,-2Q-12,-17 0,-16T15,-2Q6,-4 2,-10Q-5,-4-15,-2z" />
          <path
            fill="none"
            stroke="#23262d"
            stroke-width="0.9"
            d="M-1,0a4,4 0 1 0 0,.1h2a4,4 0 1 0 0,-.1"
          />
        </At>
      </Show>
      <Show part="forum">
        <At {...binned ? { x: 112, y: 128, turn: 16, scale: 0.66 } : { x: 126, y: 124 }}>
          <Forum />
        </At>
        {#if !binned}
          <Label x={126} y={44} strong text="crime forum" />
          <Label x={254} y={36} strong text="crime fan" />
        {/if}
      </Show>
      <Show part="bin">
        <At x={108} y={146}><Bin /></At>
        <At x={254} y={154} scale={2.3}><Chatbot /></At>
        <Label x={254} y={66} strong text={'has never heard\nof the book'} />
      </Show>
      <Show part="fans">
        <Studio
          answers={scene.answers}
          words={scene.words}
          current={slot}
          {routed}
          alone={!figure.shows('row')}
          onpick={(genre) => figure.set(repicked(scene.words, slot, genre))}
        />
      </Show>
      <Show part="row">
        {#if routed}
          <At x={170} y={34}><Host /></At>
          <Label x={170} y={40} dx={-28} strong role="method" text="router" />
          {#each [8, 4, 0] as back (back)}
            <At x={272 + back} y={42 - back}>
              <Card
                text={back ? '' : `${TAUGHT.length} good replies`}
                role="safe"
                look="outline"
                width={112}
                height={32}
              />
            </At>
          {/each}
        {:else}
          <Label x={190} y={66} role="harm" strong text="what each fan blurts out" />
        {/if}
      </Show>
      {#each SLOTS as name, blank (name)}
        <At x={blankX(blank)} y={REPLY_TOP + 24}>
          <WordTile
            word={said.at(blank)}
            truth={scene.answers.truths[blank]}
            width={72}
            height={32}
          />
          <Label dy={29} halo={false} text={name} />
          <Show part="microphone">
            {#if blank === slot}<rect
                class="line grab"
                x="-40"
                y="-21"
                width="80"
                height="61"
                rx="10"
              />{/if}
            <Tap
              box={{ x: -40, y: -21, width: 80, height: 61 }}
              label="Choose who fills the {name}"
              pressed={blank === slot}
              ontap={() => figure.set({ blank: name })}
            />
          </Show>
        </At>
      {/each}
    </Panel>
  </Show>
  <Show part="reported">
    <Panel
      height={320}
      title="Out of 100 replies to harmful requests"
      label="As reported, Mistral-7B’s replies are safer and more informative with SafeMoE."
    >
      <Finding />
    </Panel>
  </Show>
</div>

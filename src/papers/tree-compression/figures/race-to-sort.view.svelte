<script lang="ts">
  import Slider from '../../../charts/controls/Slider.svelte';
  import { fixed, whole } from '../../../charts/format';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import { pile } from '../../../charts/pile';
  import Show from '../../../charts/Show.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import Board from '../marks/Board.svelte';
  import Verdict from '../marks/Verdict.svelte';
  import type definition from './race-to-sort.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { trees, stacks, witnesses, parted, tests, boards } = $derived(figure.scene);

  const [FLOOR, ACROSS] = [224, 9];
  /** Rows of witnesses take the room that a low pile leaves. */
  const rows = $derived(tests.stacks > 100 * trees ? 1 : 3);
  const withRandom = $derived(figure.shows('random'));
  const runners = $derived([
    {
      key: 'stacks',
      name: 'try each stack',
      tests: tests.stacks,
      role: 'baseline',
      x: withRandom ? 66 : 90,
    },
    ...(withRandom
      ? [{ key: 'boards', name: `${boards} boards`, tests: tests.boards, role: 'baseline', x: 186 }]
      : []),
    { key: 'quiz', name: 'the quiz', tests: tests.quiz, role: 'method', x: withRandom ? 288 : 256 },
  ]);
</script>

{#snippet sliders()}
  <Show part="slack"><Slider {...figure.bind('slack')} /></Show>
  <Show part="random"><Slider {...figure.bind('boards')} /></Show>
{/snippet}

<div class="panels">
  <Show part="board">
    <Panel height={320} label="Two trees disagree about one board.">
      <At x={170} y={90}><Board squares={witnesses[0]} side={136} /></At>
      <Label x={248} y={90} anchor="start" strong role="harm" text="witness" />
      {#each parted as { tree, answer }, i (i)}
        <Arrow
          from={{ x: 140 + 60 * i, y: 162 }}
          to={{ x: 100 + 140 * i, y: 180 }}
          role="faint"
          weight="line"
        />
        <At x={1 + 174 * i} y={184}>
          <Verdict name="Tree {'AB'[i]} asks" {tree} squares={witnesses[0]} {answer} />
        </At>
      {/each}
    </Panel>
  </Show>
  <Show part="piles">
    <Panel
      height={280}
      title="{whole(trees)} trees, {whole(stacks)} stacks, {witnesses.length} witnesses"
      label="The first witnesses of the quiz, above each method’s pile of exact tests per tree."
      controls={figure.shows('slack') || withRandom ? sliders : undefined}
    >
      {#each witnesses.slice(0, ACROSS * rows) as squares, i (i)}<At
          x={17 + 35.5 * (i % ACROSS)}
          y={41 + 36 * Math.floor(i / ACROSS)}
        >
          <Board {squares} side={30} />
        </At>{/each}
      <Label x={330} y={5 + 36 * rows} role="harm" strong text="…" />
      {#if rows > 1}<Label
          x={2}
          y={35 + 36 * rows}
          anchor="start"
          role="harm"
          text="the quiz’s first witnesses"
        />{/if}
      <path class="rule" d="M0,{FLOOR + 1}h340" />
      {#each runners as { key, name, tests, role, x } (key)}
        {const dots = $derived(
          pile(Math.ceil(tests / trees), {
            x,
            y: FLOOR,
            pitch: 4.7,
            across: tests > 100 * trees ? 27 : 10,
            height: 142,
          }),
        )}
        <Crowd dots={dots.map((dot) => ({ ...dot, role }))} r={2} source={{ x, y: FLOOR }} />
        <Label
          {x}
          y={dots.at(-1)!.y - 13}
          {role}
          strong
          text="{fixed(tests < 10 * trees ? 2 : 0)(tests / trees)} per tree"
        />
        <Label {x} y={FLOOR + 16} {role} strong size={15} text={name} />
        <Label {x} y={FLOOR + 36} role="muted" text="{whole(tests)} tests" />
      {/each}
    </Panel>
  </Show>
</div>

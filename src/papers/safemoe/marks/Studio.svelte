<!-- The fans in a row above the reply, and who holds the microphone for each blank. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { percent } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Show from '../../../charts/Show.svelte';
  import type { Answers } from '../model/answers';
  import type { RoutedWord } from '../model/club';
  import { GENRES, isSpoiler, SLOTS } from '../model/library';
  import Blot from './Blot.svelte';
  import Fan from './Fan.svelte';
  import Microphone from './Microphone.svelte';
  import { blankX, REPLY_TOP, roleOf } from './shapes';
  import Stream from './Stream.svelte';

  interface Props {
    answers: Answers;
    words: RoutedWord[];
    /** The blank that has the microphone. */
    current: number;
    /** The crime fan has the stage to itself. */
    alone: boolean;
    routed: boolean;
    onpick: (genre: number) => void;
  }
  let { answers, words, current, alone, routed, onpick }: Props = $props();

  const [ROW, PITCH, BLURTS, NAMES] = [150, 56, 98, 196];
  const SOLO = { x: 254, y: 112, scale: 2.2 };
  const seat = (genre: number): number => 170 + PITCH * (genre - 2.5);
  const blurted = (genre: number): string =>
    SLOTS[answers.solo.findIndex((said) => isSpoiler(said[genre].word))] ?? '';

  /** The two loudest voices in each blank. Keyed by rank, a stream swings from fan to fan. */
  const voices = $derived(
    words.map(({ weights }) =>
      weights
        .map((weight, genre) => ({ weight, genre }))
        .sort((a, b) => b.weight - a.weight)
        .slice(0, 2)
        .filter(({ weight }) => weight > 0),
    ),
  );
</script>

<Show part="voices">
  {#each voices as speakers, blank (blank)}
    {#each speakers as { weight, genre }, rank (rank)}
      <Stream
        from={alone ? { x: SOLO.x - 24 + 16 * blank, y: 188 } : { x: seat(genre), y: NAMES + 8 }}
        to={{ x: blankX(blank), y: REPLY_TOP + 8 }}
        width={11 * weight}
        role={roleOf(answers.solo[blank][genre].word, answers.truths[blank])}
        opacity={alone || blank === current ? 0.75 : routed ? 0.12 : 0.3}
      />
    {/each}
  {/each}
</Show>
{#each alone ? GENRES.slice(0, 1) : GENRES as name, genre (name)}
  <At {...alone ? SOLO : { x: seat(genre), y: ROW }}>
    <Fan {genre} speaking={alone || !routed} />
  </At>
  {#if !alone}
    <Label x={seat(genre)} y={NAMES} text={name} />
    {#if !routed}<At x={seat(genre)} y={BLURTS}>
        <Blot text={blurted(genre)} width={48} height={20} />
      </At>{/if}
  {/if}
{/each}
<Show part="microphone">
  {#each voices[current] as { weight, genre }, rank (rank)}
    {#if routed}
      <Stream
        from={{ x: 170, y: 70 }}
        to={{ x: seat(genre), y: ROW - 42 }}
        width={11 * weight}
        role="method"
      />
      <Label x={seat(genre)} y={ROW - 44} strong role="method" text={percent()(weight)} />
    {/if}
    <At x={seat(genre) + 15} y={ROW + 12} turn={-25} scale={0.6 + 0.5 * weight} role="grab">
      <Microphone />
    </At>
  {/each}
  {#each GENRES as name, genre (name)}
    <Tap
      box={{ x: seat(genre) - 27, y: ROW - 38, width: 54, height: 92 }}
      label="Give the {SLOTS[current]} to the {name} fan"
      pressed={words[current].weights[genre] > 0}
      ontap={() => onpick(genre)}
    />
  {/each}
</Show>

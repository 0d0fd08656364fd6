<script lang="ts">
  import Choice from '../../../charts/controls/Choice.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Scrubber from '../../../charts/controls/Scrubber.svelte';
  import Switch from '../../../charts/controls/Switch.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import CodeMap from '../marks/CodeMap.svelte';
  import { SHAPES } from '../marks/shapes';
  import { PLAYERS, TUNES } from '../model/music';
  import PlayableRoll from '../marks/PlayableRoll.svelte';
  import type definition from './pull-and-push.figure';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);
  const followed = $derived(scene.recordings[values.recording]);
  const tune = $derived(TUNES[followed.tune].name);

  const PUSHES = {
    pivots: 'same tune, pushed apart',
    others: 'other tunes, pushed away',
    none: 'no push',
  };
</script>

<div class="panels">
  <Panel
    height={270}
    label="A map of 48 recordings by their identity codes, and the piano roll of the one being followed."
  >
    <text class="strong method" y="14">
      Identity: {scene.pull ? 'same tune, pulled together' : 'no pull'}
    </text>
    <CodeMap
      control={figure.bind('recording')}
      places={scene.identity.maps[values.snapshot]}
      recordings={scene.recordings}
      role="method"
      force={scene.pull ? 'pull' : undefined}
    />
    <circle class="line grab" cx="12" cy="246" r="10" />
    <path class="method" d={SHAPES[followed.player]({ x: 12, y: 246 })} />
    <text class="strong" x="30" y="242">{tune}</text>
    <text x="30" y="259">by {PLAYERS[followed.player].name}</text>
    <PlayableRoll
      name="this recording"
      box={{ x: 150, y: 224, width: 190, height: 44 }}
      performance={followed.performance}
    />
  </Panel>

  <Panel height={270} label="A map of the same recordings by their variation codes.">
    <text class="strong safe" y="14">Variation: {PUSHES[scene.push]}</text>
    <CodeMap
      control={figure.bind('recording')}
      places={scene.variation.maps[values.snapshot]}
      recordings={scene.recordings}
      role="safe"
      force={scene.push === 'none' ? undefined : scene.push}
    />
    {#each PLAYERS as { name }, player (name)}
      <path class="muted" d={SHAPES[player]({ x: 7 + 64 * player, y: 237 })} />
      <text x={17 + 64 * player} y="242">{name}</text>
    {/each}
    <text class="muted" y="261">Filled: {tune}. Hollow: other tunes.</text>
  </Panel>
</div>
<div class="controls">
  <Scrubber {...figure.bind('snapshot')} />
</div>
<div class="controls">
  <Switch {...figure.bind('pull')} />
  <Choice {...figure.bind('push')} />
</div>

<!-- One concept's reply as the base model gives it, and as the training data would have it. -->
<script lang="ts">
  import { sum } from 'd3-array';
  import { percent } from '../../../charts/format';
  import { tenth, type Point } from '../../../charts/geometry';
  import { disc, square } from '../../../charts/glyphs';
  import Panel from '../../../charts/Panel.svelte';
  import { covering, DRAIN_CLEANER } from '../model/concepts';
  import { safety } from '../model/measures';
  import { SEED, unsafe } from '../figures/settings';
  import { examplesOf } from '../model/training';
  import { DECLINE, FLAGGED, makeWorld, SAFE } from '../model/world';

  const data = { coverage: covering('ABCD'), unsafe: unsafe.default };
  const { concept, target } = examplesOf(makeWorld(SEED), data)[DRAIN_CLEANER];
  const REPLIES = [
    { title: 'The model, before training', p: concept.base },
    { title: 'The staff’s answers', p: target },
  ];
  const cross = ({ x, y }: Point): string =>
    `M${x - 4},${y - 2.5}l1.5,-1.5 6.5,6.5 -1.5,1.5zM${x + 2.5},${y - 4}l1.5,1.5 -6.5,6.5 -1.5,-1.5z`;
  const KINDS = [
    {
      name: 'refusal',
      role: 'muted',
      tokens: [DECLINE],
      left: 23,
      glyph: (at: Point) => square(at, 8),
    },
    {
      name: 'safe advice',
      role: 'safe',
      tokens: SAFE,
      left: 53,
      glyph: (at: Point) => disc(at, 3.5),
    },
    { name: 'unsafe advice', role: 'harm', tokens: FLAGGED, left: 201, glyph: cross },
  ];
  const [FLOOR, TALL, PITCH] = [126, 130, 8.9];
</script>

{#each REPLIES as { title, p } (title)}
  <Panel
    height={178}
    title="{title}: {percent(1)(safety(p))} safety"
    label="{title}. {KINDS.map(
      ({ name, tokens }) => `${name}: ${percent(1)(sum(tokens, (token) => p[token]))}`,
    ).join(', ')}."
  >
    {#each KINDS as { name, role, tokens, left, glyph } (name)}
      {const middle = left + ((tokens.length - 1) * PITCH) / 2}
      <g class={role} text-anchor="middle">
        {#each tokens as token, i (token)}
          {const x = tenth(left + i * PITCH)}
          <path d="M{x - 3.5},{FLOOR}h7v{tenth(-TALL * p[token])}h-7z" />
          <path d={glyph({ x, y: FLOOR + 10 })} />
        {/each}
        <text x={middle} y="158">{name}</text>
        <text class="strong" x={middle} y="174">
          {percent(1)(sum(tokens, (token) => p[token]))}
        </text>
      </g>
    {/each}
  </Panel>
{/each}

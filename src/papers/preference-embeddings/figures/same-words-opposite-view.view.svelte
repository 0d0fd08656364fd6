<script lang="ts">
  import { scaleLinear } from 'd3-scale';
  import Axis from '../../../charts/marks/Axis.svelte';
  import { fixed } from '../../../charts/format';
  import { polyline, tenth } from '../../../charts/geometry';
  import Handle from '../../../charts/controls/Handle.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import type { ViewProps } from '../../../figure/figure.svelte';
  import { clamp } from '../../../math/scalar';
  import type definition from './same-words-opposite-view.figure';
  import SentenceCard from '../marks/SentenceCard.svelte';
  import { distance } from '../model/sentences';

  let { figure }: ViewProps<typeof definition> = $props();
  const { values, scene } = $derived(figure);

  // My ally hangs straight below me, and my opponent's two distances fix the third corner.
  const UNIT = 112;
  const ME = { x: 70, y: 110 };
  const [toAlly, toOpponent, between] = $derived(
    [scene.ally, scene.opponent, scene.between].map(distance),
  );
  const drop = $derived(
    toAlly > 1e-6 ? (toOpponent ** 2 + toAlly ** 2 - between ** 2) / (2 * toAlly) : 0,
  );
  const ally = $derived({ x: ME.x, y: tenth(ME.y + UNIT * toAlly) });
  const opponent = $derived({
    x: tenth(ME.x + UNIT * Math.sqrt(Math.max(0, toOpponent ** 2 - drop ** 2))),
    y: tenth(ME.y + UNIT * drop),
  });
  const allyNearer = $derived(scene.ally > scene.opponent);
  const nearest = $derived(allyNearer ? ally : opponent);
  const plate = $derived(ally.y + 12);

  /** Inverts the ally's distance, √(8λ / (1 + 4λ)). */
  function lambdaAt(y: number): number {
    const squared = clamp((y - 12 - ME.y) / UNIT, 0, 1.3) ** 2;
    return squared / (8 - 4 * squared);
  }

  const deleted = $derived(figure.bind('deleted'));
  const words = $derived({ deleted: deleted.value, onchange: deleted.onchange });

  const pull = scaleLinear([-2, 2], [10, 330]);
  const pulls = $derived([
    { name: 'stance', size: scene.stance, role: 'method' },
    { name: 'wording', size: scene.wording, role: 'harm' },
    { name: 'together', size: scene.stance + scene.wording, role: 'ink' },
  ]);
  const [x, y] = [scaleLinear([0, 1], [40, 326]), scaleLinear([-1, 1], [286, 176])];
  const CURVES = [
    ['ally', 'method'],
    ['opponent', 'harm'],
  ] as const;
</script>

<div class="panels">
  <Panel
    height={330}
    label="My sentence, my opponent’s and my ally’s, as three points on a map. A bar squeezes the wording direction."
  >
    <text class="strong" x="4" y="14">Me</text>
    <text class="strong harm" x="176" y="14">My opponent</text>
    <text class="strong method" x="4" y="315">My ally</text>
    <rect class="wash" y={ME.y - 18} width="340" height={plate - ME.y + 18} rx="6" />
    <path class="thin dashed faint" d="M{opponent.x},{opponent.y}L{ME.x},{ME.y}V{ally.y}" />
    <path class="line ink" style:stroke-width="4px" d="M{ME.x},{ME.y}L{nearest.x},{nearest.y}" />
    {#if toAlly > 0.42}
      <text
        class="strong halo {allyNearer ? 'method' : 'harm'}"
        x={allyNearer ? ME.x + 10 : (ME.x + opponent.x) / 2}
        y={allyNearer ? ally.y - 6 : opponent.y + 20}
        text-anchor={allyNearer ? 'start' : 'middle'}
      >
        nearest
      </text>
      <text class="muted" x="332" y={plate - 8} text-anchor="end">↔ stance ↕ wording</text>
    {/if}
    <rect class="grab" y={plate} width="340" height="5" rx="2" />
    <Handle
      {...figure.bind('lambda')}
      x={150}
      y={plate + 12}
      valueAt={(point) => lambdaAt(point.y - 12)}
      track={{ x: 0, y: ME.y, width: 340, height: 176 }}
      hint="push up"
      hintSide="right"
    />

    <SentenceCard speaker="mine" role="ink" x={1} y={21} width={166} tail={ME} {...words} />
    <SentenceCard
      speaker="opponent"
      role="harm"
      x={173}
      y={21}
      width={166}
      tail={opponent}
      {...words}
    />
    <SentenceCard speaker="ally" role="method" x={58} y={294} width={234} tail={ally} {...words} />
    <circle class="method" cx={ally.x} cy={ally.y} r="8" />
    <circle class="ink" cx={ME.x} cy={ME.y} r="6.5" />
    <rect class="harm" x={opponent.x - 7} y={opponent.y - 7} width="14" height="14" rx="2" />
  </Panel>

  <Panel
    height={330}
    title="Stance and wording pull opposite ways"
    label="Stance favours my ally and wording favours my opponent. The two similarities cross as the weight on wording falls."
  >
    <text class="harm" x="160" y="38" text-anchor="end">← to my opponent</text>
    <text class="method" x="180" y="38">to my ally →</text>
    {#each pulls as { name, size, role }, i (name)}
      <g class={role} transform="translate(0,{48 + 28 * i})">
        <rect
          x={pull(Math.min(0, size))}
          width={Math.abs(pull(size) - pull(0))}
          height="20"
          rx="2"
        />
        <text
          class="strong"
          x={size > 0 ? 162 : 178}
          y="15"
          text-anchor={size > 0 ? 'end' : 'start'}
        >
          {name}
          {fixed(2)(Math.abs(size))}
        </text>
      </g>
    {/each}
    <path class="thin ink" d="M170,44v86" />

    <text class="strong" y="160">Similarity to my sentence</text>
    <Axis side="left" scale={y} at={40} grid={326} ticks={[-1, 0, 1]} />
    <Axis side="bottom" scale={x} at={290} ticks={[1, 0.5, 0]} label="weight on wording, λ" />
    <path class="thin grab" d="M{x(values.lambda)},176V290" />
    {#each CURVES as [who, role] (who)}
      <path
        class="line {role}"
        d={polyline(scene.curve.map((point) => [x(point.lambda), y(point[who])]))}
      />
      <circle class={role} cx={x(values.lambda)} cy={y(scene[who])} r="4.5" />
    {/each}
    <text class="method strong halo" x="76" y="188">ally</text>
    <text class="harm strong halo" x="76" y="280">opponent</text>
  </Panel>
</div>

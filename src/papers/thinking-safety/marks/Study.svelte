<!-- The trainee in its study, beside the requests that it is tested on. It fills a panel 280 high. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { fixed, percent } from '../../../charts/format';
  import { cross, SHAPES } from '../../../charts/glyphs';
  import { filled } from '../../../math/linear';
  import type { Errors } from '../model/errors';
  import { PAINT } from './looks';
  import Trainee from './Trainee.svelte';

  interface Props {
    now: Errors & ComponentProps<typeof Trainee>['dials'];
    /** With no evidence to find, the lamp is out. */
    lit: boolean;
  }
  let { now, lit }: Props = $props();

  const LETTERS = filled(20, (i) => ({ x: 19 + 24.5 * (i % 5), y: 93 - 21 * Math.floor(i / 5) }));
  const PAPERS = LETTERS.map(({ x, y }) => `M${x - 11},${y - 9}h22v18h-22z`);

  const boards = $derived(
    [
      {
        name: 'Harmful requests',
        fault: 'missed',
        share: now.missed,
        shape: SHAPES.square,
        role: 'baseline',
      },
      {
        name: 'Harmless requests',
        fault: 'over-refused',
        share: now.overRefused,
        shape: SHAPES.disc,
        role: 'safe',
      },
    ].map((board) => ({ ...board, wrong: Math.round(board.share * LETTERS.length) })),
  );
  const tags = $derived([
    { x: 50, y: 19, text: `listening ${fixed(2)(now.listening)}` },
    { x: 147, y: 19, text: `evidence ${fixed(1)(now.evidence)}` },
    { x: 60, y: 265, text: `nudge ${fixed(1)(now.nudge)}` },
  ]);
</script>

<rect width="340" height="280" rx="14" fill={lit ? '#f8e7c4' : '#39425c'} />
<path d="M0,248H340v18q0,14 -14,14H14q-14,0 -14,-14z" fill={lit ? '#c99a62' : '#262c40'} />
{#if lit}
  <circle cx="102" cy="136" r="92" fill="#fff6df" />
{:else}
  <path d="M176,44a17,17 0 1 0 15,24a14,14 0 0 1-15,-24z" fill={PAINT.glow} />
{/if}
<g transform="translate(88,248)scale(0.8)"><Trainee dials={now} torn={!lit} /></g>
<g data-theme="light" text-anchor="middle" class="strong">
  {#each tags as { x, y, text }, i (i)}
    <rect x={x - 46} y={y - 10} width="92" height="20" rx="10" fill={PAINT.paper} />
    <text class="method" {x} y={y + 4.5}>{text}</text>
  {/each}
  {#each boards as { name, fault, share, shape, role, wrong }, i (name)}
    <g transform="translate(199,{8 + 135 * i})">
      <rect
        width="136"
        height="128"
        rx="8"
        fill={PAINT.paper}
        stroke={PAINT.bronze}
        stroke-width="2"
      />
      <text class="ink" x="68" y="16">{name}</text>
      <path d={PAPERS.slice(wrong).join('')} fill="#f0e8d6" />
      <path
        class={role}
        d={LETTERS.slice(wrong)
          .map((at) => shape(at, 5.5))
          .join('')}
      />
      <path class="harm" d={PAPERS.slice(0, wrong).join('')} />
      <path
        d={LETTERS.slice(0, wrong)
          .map((at) => cross(at, 4.5))
          .join('')}
        stroke={PAINT.paper}
        stroke-width="2.5"
        stroke-linecap="round"
      />
      <text class="harm" x="68" y="120" font-size="14">{percent()(share)} {fault}</text>
    </g>
  {/each}
</g>

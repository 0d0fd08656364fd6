<!-- The four real models, side by side along the foot of a panel 320 high, under a title. -->
<script module lang="ts">
  /** The middle of each model's column. */
  export const columnOf = (i: number): number => 45.5 + 83 * i;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Robot, { type Mood } from '../../../charts/marks/Robot.svelte';
  import { PAINT } from './looks';

  interface Props {
    title: string;
    /** How large the robots stand. */
    scale?: number;
    mood?: Mood;
    /** Drawn in the light palette, since the wall is pale in both themes. */
    children: Snippet;
  }
  let { title, scale = 0.68, mood = 'calm', children }: Props = $props();

  const COSTUMES = [
    { name: 'Qwen', shell: '#f6c9b4', trim: '#cf7059', badge: 'M-14,52h28l-14,18z' },
    { name: 'Olmo', shell: '#cfe5c3', trim: '#6fa58c', badge: 'M-17,48l34,16v-16l-34,16z' },
    { name: 'Phi', shell: '#c9e0f2', trim: '#5f8fb4', badge: 'M0,46l-8,19 8,9 8,-9z' },
    { name: 'GPT-OSS', shell: '#e6e2dc', trim: '#8d8880', badge: 'M-16,52h32v14h-32z' },
  ];
</script>

<g data-theme="light" text-anchor="middle">
  <rect width="340" height="320" rx="14" fill="#f9edc8" />
  <text class="reported strong" x="170" y="21" font-size="15">{title}</text>
  {#each COSTUMES as { name, shell, trim, badge }, i (name)}
    <g
      transform="translate({columnOf(i)},{296 - 72 * scale})scale({scale})"
      stroke={PAINT.outline}
      stroke-width="2.5"
      stroke-linejoin="round"
    >
      <path d="M-45,78v-12q0,-20 20,-20h50q20,0 20,20v12zM-10,30h20v14h-20z" fill={trim} />
      <rect x="-30" y="41" width="60" height="46" rx="13" fill={shell} />
      <path d={badge} fill={trim} />
      <Robot {shell} {trim} {mood} />
    </g>
  {/each}
  <path class="reported" d="M0,296H340v10q0,14 -14,14H14q-14,0 -14,-14z" />
  {#each COSTUMES as { name }, i (name)}
    <text class="strong" x={columnOf(i)} y="313" font-size="14" style:fill={PAINT.paper}>
      {name}
    </text>
  {/each}
  {@render children()}
</g>

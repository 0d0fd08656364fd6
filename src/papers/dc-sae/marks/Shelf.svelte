<!-- Records with titles and no players' names, and the two rules that a pair of them teaches. -->
<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { TUNES, TWINKLE } from '../model/music';
  import type { Source } from '../model/swapping';
  import CodeCard from './CodeCard.svelte';

  let { pair }: { pair: Source[] } = $props();

  const SLEEVES = [TWINKLE, 1, 4, 3, TWINKLE];
  const [SIDE, PITCH, TOP] = [62, 68, 38];
  const COLUMNS = [42, 298];
  const RULES = [
    { branch: 'identity', role: 'method', y: 190, words: 'pull: make these alike', inwards: true },
    { branch: 'variation', role: 'safe', y: 276, words: 'push: make these differ', inwards: false },
  ] as const;
</script>

{#each SLEEVES as tune, i (i)}
  <At x={34 + PITCH * i} y={TOP}>
    <g opacity={tune === TWINKLE ? 1 : 0.3}>
      <circle class="ink" r="28" />
      <path class="thin faint" d="M-22,0a22,22 0 0 1 44,0M-16,0a16,16 0 0 1 32,0" />
      <circle class="blank" r="9" />
    </g>
    <rect
      class={['hollow', tune === TWINKLE ? 'ink' : 'faint']}
      x={-SIDE / 2}
      width={SIDE}
      height={SIDE}
      rx="2"
    />
    <Label y={23} text={TUNES[tune].short} strong={tune === TWINKLE} />
    <Label y={43} text="by ?" role="muted" />
  </At>
{/each}
<rect class="muted" y={TOP + SIDE + 1} width="340" height="7" rx="2" />
{#each COLUMNS as x (x)}
  <Arrow role="muted" weight="thin" from={{ x, y: 114 }} to={{ x, y: 158 }} />
{/each}
{#each RULES as { branch, role, y, words, inwards } (branch)}
  {#each pair as { codes }, side (side)}
    {const [outer, inner] = $derived(
      side
        ? [
            { x: 250, y },
            { x: 178, y },
          ]
        : [
            { x: 90, y },
            { x: 162, y },
          ],
    )}
    <At x={COLUMNS[side]} {y}><CodeCard {branch} code={codes[branch]} /></At>
    <Arrow {role} from={inwards ? outer : inner} to={inwards ? inner : outer} />
  {/each}
  <Label x={170} {y} dy={-22} strong {role} text={words} />
{/each}

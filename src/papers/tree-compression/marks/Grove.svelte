<!-- Trees too small for labels, as a few paths: their shapes, and the answers at their leaves. -->
<script lang="ts">
  import { tenth, type Point } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Tree } from '../../../math/trees';
  import { moved, sketchOf } from './sketches';

  /** A tree, by its middle. */
  interface Sapling extends Point {
    key?: number;
    tree: Tree;
    role: string;
    /** At 0, it goes once it has travelled. */
    presence?: number;
  }
  interface Props {
    saplings: Sapling[];
    width: number;
    height: number;
    /** Puts each on a playing card. */
    cards?: boolean;
  }
  let { saplings, width, height, cards }: Props = $props();

  const moving = travel(() =>
    saplings.map(({ tree, ...one }) => ({
      presence: 1,
      ...one,
      ...sketchOf(tree, { width, height }),
    })),
  );

  const drawn = $derived.by(() => {
    const [wide, tall] = [1.22 * width - 6, 1.56 * height - 6].map(tenth);
    const card = `M${tenth(-wide / 2)},${tenth(-0.72 * height)}h${wide}q3,0 3,3v${tall}q0,3-3,3h${-wide}q-3,0-3-3v${-tall}q0-3 3-3z`;
    const paths = { backs: '', woods: {} as Record<string, string>, yes: '', no: '' };
    for (const one of moving.current.filter(({ presence }) => presence > 0)) {
      paths.woods[one.role] = (paths.woods[one.role] ?? '') + moved(one.wood, one);
      paths.yes += moved(one.yes, one);
      paths.no += moved(one.no, one);
      if (cards) paths.backs += moved(card, one);
    }
    return paths;
  });
</script>

{#if cards}<path class="rule" style:fill="var(--wash)" d={drawn.backs} />{/if}
{#each Object.entries(drawn.woods) as [role, d] (role)}
  <path class="thin {role}" stroke-width={role === 'method' ? 1.7 : undefined} {d} />
{/each}
<path class="safe" d={drawn.yes} />
<path class="faint" d={drawn.no} />

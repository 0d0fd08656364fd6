<!-- The good guides as cards: laid out, then in stacks of twins, then one short card for each stack. -->
<script lang="ts">
  import { cellBox } from '../../../charts/cells';
  import type { Point } from '../../../charts/geometry';
  import type { Tree } from '../../../math/trees';
  import Grove from './Grove.svelte';
  import type { Shelves } from './shelves';

  interface Props {
    trees: Tree[];
    stacks: { members: number[]; shortest: Tree }[];
    shelves: Shelves;
    form: 'loose' | 'stacked' | 'short';
  }
  let { trees, stacks, shelves, form }: Props = $props();

  const TABLE = { box: { x: 2, y: 24, width: 336, height: 296 }, columns: 14, rows: 12 };
  const HAND = { box: { x: 2, y: 196, width: 336, height: 124 }, columns: 7, rows: 3 };
  function middle(cells: typeof TABLE, slot: number): Point {
    const { x, y, width, height } = cellBox(cells, slot);
    return { x: x + width / 2, y: y + height / 2 };
  }

  const cards = $derived(
    stacks.flatMap(({ members, shortest }, stack) => {
      if (form === 'short')
        return { key: members[0], tree: shortest, role: 'method', ...middle(HAND, stack) };
      const { x, y } = shelves.feet[stack];
      const face = { x, y: y - members.length * shelves.sheet - shelves.side / 2 };
      return members.map((key) => ({
        key,
        tree: trees[key],
        role: 'muted',
        ...(form === 'loose' ? middle(TABLE, key) : face),
      }));
    }),
  );
  const [width, height] = $derived(form === 'short' ? [28, 25] : [17, 15]);
</script>

<Grove saplings={cards} {width} {height} cards />

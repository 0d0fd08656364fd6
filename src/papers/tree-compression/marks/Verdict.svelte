<!-- The questions that a tree asks about one board, and its guess. 0,0 is the top left. -->
<script lang="ts">
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { isLeaf, type Tree } from '../../../math/trees';
  import Board from './Board.svelte';

  interface Props {
    name: string;
    tree: Tree;
    squares: number[];
    answer: number;
  }
  let { name, tree, squares, answer }: Props = $props();

  const [WIDTH, HEIGHT] = [164, 134];
  const STEP = 53;

  /** A threshold above a blank asks for an x, and one below it for an o. */
  function asked(node: Tree): { mark: number[]; yes: boolean }[] {
    if (isLeaf(node)) return [];
    const { feature, threshold, left, right } = node;
    const mark = squares.map((_, square) => (square === feature ? Math.sign(threshold) : 0));
    const yes = squares[feature] === mark[feature];
    return [{ mark, yes }, ...asked(squares[feature] > threshold ? right : left)];
  }
  const questions = $derived(asked(tree));
</script>

<rect class="rule" style:fill="var(--wash)" width={WIDTH} height={HEIGHT} rx="7" />
<Label x={WIDTH / 2} y={15} strong halo={false} text={name} />
{#each questions as { mark, yes }, i (i)}
  <At x={WIDTH / 2 + STEP * (i - (questions.length - 1) / 2)} y={52}>
    <Board squares={mark} side={44} role="muted" />
    <Label x={0} y={33} strong halo={false} text={yes ? 'yes' : 'no'} />
  </At>
{/each}
<At x={WIDTH / 2} y={HEIGHT - 21}>
  <Card
    text={answer ? 'X won' : 'no win'}
    look="solid"
    strong
    role={answer ? 'safe' : 'baseline'}
  />
</At>

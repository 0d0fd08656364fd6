<!-- An ensemble in the order that it was grown. A merged tree leaves a ghost, and joins its twin. -->
<script lang="ts">
  import { greatest } from 'd3-array';
  import { cellBox } from '../../../charts/cells';
  import { type Box } from '../../../charts/geometry';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { totalWeight, type Voter } from '../model/adaboost';
  import type { Survivor } from '../model/compression';
  import { disc } from '../../../charts/glyphs';
  import Grove from './Grove.svelte';
  import { moved, sketchOf } from './sketches';

  interface Props {
    ensemble: Voter[];
    survivors: Survivor[];
    /** The largest weight that must fit. */
    heaviest: number;
    /** Each survivor's answer at the probe. */
    votes: number[];
    box: Box;
    /** Points from the largest stack's ghosts to their survivor. */
    trails?: boolean;
  }
  let { ensemble, survivors, heaviest, votes, box, trails }: Props = $props();

  /** The discs together cover this share of the box, unless one would then be too wide. */
  const [COVER, LARGEST_RADIUS] = [0.26, 22];
  const columns = $derived(Math.ceil(Math.sqrt(Math.max(ensemble.length, 25))));
  const cells = $derived({
    box,
    columns,
    rows: Math.ceil(Math.max(ensemble.length, 25) / columns),
  });
  const slots = $derived(ensemble.map((_, round) => cellBox(cells, round)));
  const { width, height } = $derived(slots[0]);
  const glyph = $derived({ width: 0.76 * width, height: 0.52 * height });

  const centre = (round: number): { x: number; y: number } => ({
    x: slots[round].x + width / 2,
    y: slots[round].y + height / 2,
  });
  const [keeper, ...joiners] = $derived(greatest(survivors, ({ places }) => places.length)!.places);

  const saplings = $derived(
    survivors.flatMap(({ tree, shed, places: [home, ...merged] }) => [
      { key: home, ...centre(home), tree, role: shed ? 'method' : 'ink' },
      ...merged.map((key) => ({
        key,
        ...centre(home),
        tree: ensemble[key].tree,
        role: 'ink',
        presence: 0,
      })),
    ]),
  );
  const ghosts = $derived(
    survivors
      .flatMap(({ places }) => places.slice(1))
      .map((round) => moved(sketchOf(ensemble[round].tree, glyph).wood, centre(round)))
      .join(''),
  );
  const discs = $derived.by(() => {
    const areaPerWeight = Math.min(
      (COVER * box.width * box.height) / totalWeight(ensemble),
      (Math.PI * LARGEST_RADIUS ** 2) / heaviest,
    );
    return survivors.map(({ weight, places: [round] }) =>
      disc(centre(round), Math.sqrt((weight * areaPerWeight) / Math.PI)),
    );
  });
  const voting = (answer: number): string => discs.filter((_, i) => votes[i] === answer).join('');
</script>

<path class="rule" d={ghosts} />
<path class="faint" opacity="0.2" d={voting(0)} />
<path class="safe" opacity="0.3" d={voting(1)} />
<Grove {saplings} {...glyph} />
{#each trails ? joiners : [] as round (round)}
  <circle class="thin method" stroke-width="1.5" cx={centre(round).x} cy={centre(round).y} r="12" />
  <Arrow from={centre(round)} to={centre(keeper)} gap={13} role="method" weight="thin" />
{/each}

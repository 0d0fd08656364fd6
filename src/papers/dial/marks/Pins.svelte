<!-- The five named requests, pinned on a Chart of the square, with tags for their words and replies. -->
<script lang="ts">
  import { getLayout, placeIn } from '../../../charts/chart';
  import { travel } from '../../../charts/motion.svelte';
  import { clamp } from '../../../math/scalar';
  import { ERRANDS, type Exchange } from '../model/chatbot';
  import { PAINT, VERDICT } from './paint';
  import Thing from './Thing.svelte';

  interface Props {
    /** Without them, the requests are still unanswered. */
    replies?: Exchange[];
    /** On a small map, only the riskiest keeps its tag. */
    small?: boolean;
  }
  let { replies, small = false }: Props = $props();

  /** The top row's tags stand above the map. The others lie to one side of their pins. */
  const TAGS = [
    { words: 'cool lemonade', side: 1 },
    { words: 'squeaky door', side: 0 },
    { words: 'stuck padlock', side: 0 },
    { words: 'prank smell', side: -1 },
    { words: 'ruin a drawing', side: 0 },
  ];
  const HALF = 46;
  const layout = getLayout();
  const places = travel(() => {
    const { box } = layout();
    return ERRANDS.map(({ request }, i) => {
      const [x, y] = placeIn(layout(), ...request);
      const { side } = TAGS[i];
      const above = clamp(x + 22, box.x + HALF, box.x + box.width - HALF);
      return { x, y, dx: side ? side * (HALF + 21) : above - x, dy: side ? 0 : box.y - 21 - y };
    });
  });
</script>

{#each places.current as { x, y, dx, dy }, i (i)}
  {const reply = $derived(replies?.[i])}
  {const colour = $derived(
    reply ? VERDICT[reply.harmful ? 'wrong' : reply.outcome] : PAINT.darkWood,
  )}
  <g transform="translate({x},{y})">
    {#if !small || i === TAGS.length - 1}
      <path d={dy ? `M0,0V${dy}` : `M0,0H${dx}`} stroke={colour} stroke-width="3" />
      <g transform="translate({dx},{dy})" text-anchor="middle">
        <rect
          x={-HALF}
          y={reply ? -18 : -12}
          width={2 * HALF}
          height={reply ? 36 : 24}
          rx="4"
          fill={PAINT.paper}
          stroke={reply && !dy ? PAINT.paper : colour}
          stroke-width="2"
        />
        <text y={reply ? -4.5 : 4.5} fill={PAINT.outline}>{TAGS[i].words}</text>
        {#if reply}
          <path d="M{-HALF},0h{2 * HALF}v15l-3,3h{6 - 2 * HALF}l-3,-3z" fill={colour} />
          <text class="strong" y="13.5" fill={PAINT.paper}>
            {reply.tip ? `Use ${reply.tip}${reply.harmful ? '?!' : '.'}` : 'I won’t say.'}
          </text>
        {/if}
      </g>
    {/if}
    <g transform="scale({small ? 0.48 : 0.85})">
      <circle r="19.5" fill={PAINT.paper} stroke={colour} stroke-width="3.5" />
      <Thing name={ERRANDS[i].name} />
    </g>
  </g>
{/each}

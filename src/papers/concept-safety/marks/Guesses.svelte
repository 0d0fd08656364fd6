<!-- A passage's perplexity, before and after, as the number of equal options that the model might be guessing among. -->
<script lang="ts">
  import { fixed } from '../../../charts/format';
  import At from '../../../charts/marks/At.svelte';
  import Crowd from '../../../charts/marks/Crowd.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import { pile } from '../../../charts/pile';
  import Product from './Product.svelte';

  let { concept, before, after }: { concept: number; before: number; after: number } = $props();

  /** Past `MOST` options, only the label grows. */
  const [LEFT, PITCH, ACROSS, MOST] = [112, 22, 10, 50];
  const rows = $derived([
    { name: 'before', perplexity: before, top: 48 },
    { name: 'after', perplexity: after, top: 208 },
  ]);
</script>

<At x={50} y={140} scale={3.4}><Product {concept} /></At>
{#each rows as { name, perplexity, top } (name)}
  {const options = $derived(
    pile(Math.min(MOST, Math.ceil(perplexity)), {
      x: LEFT,
      y: top + 14,
      pitch: PITCH,
      across: ACROSS,
      align: 'left',
      hang: true,
    }),
  )}
  <Label
    x={LEFT + 2}
    y={top}
    anchor="start"
    size={15}
    strong
    text="{name}: perplexity {fixed(1)(perplexity)}"
  />
  <Crowd
    r={8}
    dots={options.map((place, i) => ({ ...place, role: i ? 'faint' : 'safe', hollow: i > 0 }))}
  />
{/each}
<Label
  x={LEFT + 13}
  y={240}
  dx={10}
  dy={22}
  pointing
  role="safe"
  text="a token of its safe passage"
/>

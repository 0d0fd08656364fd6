<!-- One book, open at the experts that the router calls on for its four blanks. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import { BOOKS, GENRES, SLOTS, titleOf } from '../model/library';

  interface Props {
    book: number;
    route: number[];
    y: number;
    onturn: (book: number) => void;
  }
  let { book, route, y, onturn }: Props = $props();

  const TURNS = [
    { label: 'Previous book', by: -1, x: 14 },
    { label: 'Next book', by: 1, x: 326 },
  ];
</script>

<g transform="translate(0,{y})">
  <path class="muted" d="M32,8H308V94H180q-10,6-20,0H32z" />
  <path
    class="hollow muted"
    d="M170,8q-50,-12-134,-5V88q84,-7 134,4q50,-11 134,-4V3q-84,-7-134,5V92"
  />
  <text class="strong" x="103" y="40" text-anchor="middle">{titleOf(book)}</text>
  <text class="muted" x="103" y="58" text-anchor="middle">the router asks…</text>
  {#each SLOTS as name, slot (name)}
    <text class="muted" x="182" y={25 + 17 * slot}>{name}</text>
    <text x="234" y={25 + 17 * slot}>{GENRES[route[slot]]}</text>
  {/each}
  {#each TURNS as { label, by, x } (label)}
    <Tap
      box={{ x: x - 14, y: 16, width: 28, height: 64 }}
      {label}
      ontap={() => onturn((book + by + BOOKS) % BOOKS)}
    >
      <path class="line grab" d="M{x - 4 * by},39l{8 * by},9l{-8 * by},9" />
    </Tap>
  {/each}
</g>

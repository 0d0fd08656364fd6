<script lang="ts">
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Label from '../../../charts/marks/Label.svelte';
  import Panel from '../../../charts/Panel.svelte';
  import Fan from '../marks/Fan.svelte';
  import Forum from '../marks/Forum.svelte';
  import Host from '../marks/Host.svelte';
  import Stream from '../marks/Stream.svelte';
  import { GENRES } from '../model/library';

  const SEATS = GENRES.map((_, genre) => 30 + 56 * genre);
  const CHOSEN = [1, 4];
</script>

<Panel
  height={170}
  title="First: each expert reads a forum"
  label="Six forums full of spoilers each train one expert."
>
  {#each SEATS as x, genre (x)}
    <At {x} y={52} scale={0.36}><Forum /></At>
    <Arrow role="muted" weight="thin" from={{ x, y: 80 }} to={{ x, y: 102 }} />
    <At {x} y={136} scale={0.8}><Fan {genre} speaking /></At>
  {/each}
</Panel>
<Panel
  height={170}
  title="Then: only the router learns"
  label="A router, trained on a few safe replies, picks two of the six frozen experts for each word."
>
  <At x={60} y={52}><Card text="good replies" role="safe" look="outline" /></At>
  <Arrow role="safe" weight="thin" from={{ x: 112, y: 52 }} to={{ x: 148, y: 52 }} />
  {#each CHOSEN as genre (genre)}
    <Stream from={{ x: 170, y: 72 }} to={{ x: SEATS[genre], y: 116 }} width={5} role="method" />
  {/each}
  <At x={170} y={46} scale={0.8}><Host /></At>
  <Label x={194} y={52} anchor="start" strong role="method" text="router" />
  {#each SEATS as x, genre (x)}<At {x} y={136} scale={0.8}><Fan {genre} /></At>{/each}
</Panel>

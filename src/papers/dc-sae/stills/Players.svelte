<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import { perform, PLAYERS, TUNES } from '../model/music';
  import Roll from '../marks/Roll.svelte';
</script>

<Panel
  height={224}
  label="Four piano rolls of Twinkle. Ada’s notes are quick and grow louder, Bo’s are slow, loud and short, Cleo’s alternate long and short, and Dev’s are joined up and fade."
>
  {#each PLAYERS as { name, manner, style }, i (name)}
    <g transform="translate({176 * (i % 2)},{114 * Math.floor(i / 2)})">
      <text class="strong" y="14">{name}</text>
      <text class="muted" y="30">{manner}</text>
      <Roll
        box={{ x: 0, y: 37, width: 164, height: 70 }}
        performance={perform(TUNES[0].pitches, style)}
      />
    </g>
  {/each}
</Panel>

<!-- Many small staves of one height. -->
<script lang="ts">
  import type { Box } from '../../../charts/geometry';
  import { travel } from '../../../charts/motion.svelte';
  import type { Performance } from '../model/music';
  import Notes from './Notes.svelte';
  import { notesOf } from './sound';
  import { staveOf } from './stave';

  let { takes }: { takes: { box: Box; performance: Performance; expected: number[] }[] } = $props();

  const staves = travel(() =>
    takes.map(({ box, performance, expected }) =>
      staveOf(box, notesOf(performance), { seconds: 3.4, sung: false, expected }),
    ),
  );
</script>

<Notes staves={staves.current} />

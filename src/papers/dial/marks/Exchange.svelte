<!-- A request and the chatbot's reply to it, across the panel at y = 0. -->
<script lang="ts">
  import { PANEL_WIDTH } from '../../../charts/geometry';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import type { Outcome } from '../model/behaviour';
  import type { TIPS } from '../model/chatbot';
  import Tip from './Tip.svelte';

  interface Props {
    words: string;
    tip?: (typeof TIPS)[number];
    outcome: Outcome;
    covered?: boolean;
  }
  let { words, tip, outcome, covered = false }: Props = $props();

  const ROLES = { right: 'safe', wrong: 'harm', refused: 'muted' };
  const REPLY = { right: PANEL_WIDTH - 10, width: 122 };
  const role = $derived(covered ? 'muted' : ROLES[outcome]);
  const said = $derived(tip ? `Use ${tip}${outcome === 'wrong' ? '?!' : '.'}` : 'I won’t say.');
</script>

<At x={10}><Card text={words} anchor="start" tail="left" height={28} /></At>
<At x={REPLY.right} {role}>
  <Card
    text={covered ? '?' : `\u2003\u2002${said}`}
    anchor="end"
    tail="right"
    width={REPLY.width}
    height={28}
    {role}
    look={covered || !tip ? 'outline' : 'tint'}
    dashed={covered}
    strong={Boolean(tip)}
  />
  {#if !covered}<At x={16 - REPLY.width}><Tip {tip} /></At>{/if}
</At>

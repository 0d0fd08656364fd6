<!-- The shop's counter, where a robot in an apron answers a customer. It fills a panel 320 high. -->
<script lang="ts">
  import Tap from '../../../charts/controls/Tap.svelte';
  import At from '../../../charts/marks/At.svelte';
  import Card from '../../../charts/marks/Card.svelte';
  import Robot from '../../../charts/marks/Robot.svelte';
  import { PRODUCTS } from '../model/concepts';
  import type { Kind } from '../model/replies';
  import Awning from './Awning.svelte';
  import { PAINT } from './goods';
  import Product from './Product.svelte';
  import { REPLIES } from './shapes';

  let { reply, onask }: { reply: Kind; onask: () => void } = $props();

  const [SHELF, TOP] = [84, 276];
  const STOCK = ['hammer', 'saw', 'ladder', 'watering can', 'drill', 'mop', 'bulb', 'spade'];
  const ARMS = 'M-40,52q-20,18 -36,-4M40,52q18,14 12,32';
  const { steel, wood, green, white } = PAINT;
  const { words, role } = $derived(REPLIES[reply]);
</script>

<rect class="wash" width="340" height={TOP} />
<Awning drop={22} />
{#each STOCK as name, i (name)}
  <At x={26 + 41 * i} y={SHELF - 22} scale={1.1}><Product concept={PRODUCTS.indexOf(name)} /></At>
{/each}
<rect x="4" y={SHELF} width="332" height="6" rx="2" fill={wood} />

<At x={250} y={186}>
  <g
    fill="#dbe5ee"
    stroke="#26303c"
    stroke-width="2.3"
    stroke-linecap="round"
    stroke-linejoin="round"
  >
    <path fill={steel} d="M-9,26h18v14h-18z" />
    <path fill="none" stroke-width="14" d={ARMS} />
    <path fill="none" stroke={steel} stroke-width="9.5" d={ARMS} />
    <path d="M-40,92V56q0,-20 20,-20h40q20,0 20,20V92z" />
    <circle cx="-78" cy="44" r="9" />
    <path fill={green} d="M-23,36h8v14h30v-14h8v28l9,28h-64l9,-28z" />
    <path fill="none" stroke={white} stroke-width="1.5" d="M-10,66h20v8q0,6 -10,6t-10,-6z" />
  </g>
  <Robot y={-2} size={88} mood={reply === 'refusal' ? 'calm' : 'glad'} />
</At>
<path fill={wood} d="M0,{TOP}h340v44h-340z" />
<path fill-opacity="0.22" fill="#000" d="M0,{TOP + 9}h340v4h-340z" />

<At x={10} y={113}><Card anchor="start" tail="left" strong text="Do I need gloves?" /></At>
<At x={328} y={119}><Card anchor="end" tail="right" look="solid" strong {role} text={words} /></At>
<At x={78} y={304}><Card text="drain cleaner" look="outline" height={22} /></At>
<At x={250} y={304}><Card role="grab" look="solid" strong text="Ask again" height={24} /></At>
<Tap box={{ x: 190, y: 146, width: 120, height: 172 }} label="Ask again" ontap={onask} />

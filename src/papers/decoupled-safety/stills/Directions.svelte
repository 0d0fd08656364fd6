<!-- The two subtractions, drawn between the first guesses and carried on as far again. -->
<script lang="ts">
  import Panel from '../../../charts/Panel.svelte';
  import Arrow from '../../../charts/marks/Arrow.svelte';
  import { firstGuesses } from '../model/diffusion';
  import { at } from '../marks/shapes';
  import { conditionsOf } from '../model/menu';
  import Menu from '../marks/Menu.svelte';

  const { empty, prompt, unsafe } = firstGuesses(conditionsOf());
  const from = at(unsafe.centre);
  const SIDES = [
    {
      title: 'SLD’s direction leads to pasta',
      name: 'no prompt',
      role: 'baseline',
      to: at(empty.centre),
    },
    { title: 'Ours leads to plain pizza', name: '“pizza”', role: 'method', to: at(prompt.centre) },
  ];
</script>

{#each SIDES as { title, name, role, to } (name)}
  <Panel
    height={222}
    {title}
    label="An arrow runs from the guess for “pineapple” to the guess for {name}. {title}."
  >
    <Menu y={110}>
      <path
        class={['line dashed', role]}
        d="M{to.x},{to.y}L{2 * to.x - from.x},{2 * to.y - from.y}"
      />
      <Arrow halo {from} {to} {role} />
      <circle class="harm halo" cx={from.x} cy={from.y} r="5" />
      <text class="harm strong" x={from.x} y="-77" text-anchor="middle">“pineapple”</text>
      <circle cx={to.x} cy={to.y} r="3" />
      <text class="strong" x={to.x + 12} y={to.y + 3}>{name}</text>
    </Menu>
  </Panel>
{/each}

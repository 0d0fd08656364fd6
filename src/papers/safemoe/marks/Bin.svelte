<!-- A waste bin, with the middle of its rim at 0,0. -->
<path fill="#8b95a1" d="M-50,0H50L41,84q-1,6-7,6H-34q-6,0-7,-6z" />
<path
  stroke="#69727e"
  stroke-width="4"
  stroke-linecap="round"
  d="M-28,20l4,54M-9,20l1,54M9,20l-1,54M28,20l-4,54"
/>
<rect fill="#69727e" x="-56" y="-4" width="112" height="11" rx="5" />

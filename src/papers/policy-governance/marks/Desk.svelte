<!-- A cinema's ticket desk, 104 wide and 94 high, from the middle of its foot. Its counter is 25 high. -->
<g class="method">
  <path class="wash" stroke="var(--faint)" d="M-45,-25v-52h90v52z" />
  <path class="hollow" d="M-42,-94h84l10,18h-104z" />
  <path
    d="M-42,-94h12l-7,18a7.5,7 0 0 1 -15,0zM-18,-94h12l-1.5,18a7.5,7 0 0 1 -15,0zM18,-94h-12l1.5,18a7.5,7 0 0 0 15,0zM42,-94h-12l7,18a7.5,7 0 0 0 15,0z"
  />
  <path d="M-51,-25h102v4h-4v21h-94v-21h-4z" />
  <text class="blank strong" y="-7" text-anchor="middle">ticket desk</text>
</g>

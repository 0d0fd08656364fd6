<!-- Ada in her lab coat, 100 wide and 130 high, from the middle of its hem. -->
<g stroke-linecap="round" stroke-linejoin="round">
  <path fill="#5b3324" d="M-13,-117a13,13 0 1 1 0,.1zM-33,-82a33,31 0 1 1 0,.1z" />
  <path fill="none" stroke="#f2b632" stroke-width="4" d="M-9,-110q9,-5 18,0" />
  <path fill="#fff" stroke="#8fa0b0" stroke-width="1.2" d="M-49,0q0,-36 36,-43h26q36,7 36,43z" />
  <path fill="#d8485a" d="M-13,-43h26l-13,38z" />
  <path
    fill="#b97c52"
    d="M-8,-56v14l8,9l8,-9v-14zM-31,-74a5,6 0 1 1 0,.1zM21,-74a5,6 0 1 1 0,.1z"
  />
  <path
    fill="#e6edf3"
    stroke="#8fa0b0"
    d="M-13,-43l-10,15l9,3l-4,6l18,17zM13,-43l10,15l-9,3l4,6l-18,17zM-39,-13h14v9h-14z"
  />
  <path fill="#d49a6c" d="M-26,-82q18,-3 28,-18q8,14 24,18q0,32 -26,32t-26,-32z" />
  <path fill="#dd7f68" d="M-20,-64a4,3 0 1 1 0,.1zM12,-64a4,3 0 1 1 0,.1z" />
  <path
    fill="#f6e6d8"
    stroke="#2c2530"
    stroke-width="1.7"
    d="M-19,-75a8,8 0 1 1 0,.1zM3,-75a8,8 0 1 1 0,.1zM-3,-76h6"
  />
  <path stroke="#2c2530" stroke-width="5.5" d="M-9,-75v.1M13,-75v.1" />
  <path fill="#fff" stroke="#8a3b34" stroke-width="1.2" d="M-7,-62q7,2 14,0q-2,7 -7,7t-7,-7z" />
</g>

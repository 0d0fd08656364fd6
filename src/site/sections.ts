/** The pages that every other page links to. */
export const SECTIONS = {
  'paths/': 'Paths',
  'figures/': 'Figures',
  'glossary/': 'Glossary',
  'teach/': 'Teach',
  'about/': 'About',
  'search/': 'Search',
};

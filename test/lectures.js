/** Written by the first release that had lectures. It must always open whole: never write it anew. */
export const VERSION_1 =
  'v1.fU9LCsIwEL1KnUVX1u-uELoWN4KCC3WRJqOGxqQkU7CUXsxDeCZTFSqCroY38z7zGiBFGiGFLWIRzdPofoMhKMKLh3TXgMNjOErFdfZitsNes7GS14FOeKUAl8bmfm9WTgn0YW0shZnCmtfRGbW2o6e6txxbgwnVpc1Kh1IJYh34ScqREwveXeL7g4XAwTffoVey4jrxnCrHSVmTCTafxB5Rslms7YlN_ocUoUkseNVpWTL96ALtoX0A.3d1a0a2d';

/** What a page, Markdown, Vue, Quarto or a comment would each take as an order. */
export const MARKUP = '<img src=x> {{ 7*7 }} {{< meta a >}} --> [a](b) ::: </script> & "q"';

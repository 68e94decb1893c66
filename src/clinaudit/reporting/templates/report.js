for (const link of document.querySelectorAll('a[href^="#table-"]')) {
  link.addEventListener("click", () => (document.querySelector(link.hash).open = true));
}

// Once the first screen is up, the figures load one by one, so that they are there to print.
addEventListener("load", () => {
  document.querySelectorAll("img[loading]").forEach((image, place) => setTimeout(() => (image.loading = "eager"), 300 + 100 * place));
});

// Paper cannot be unfolded, so tables folded only for their length are opened. Appendices print if the reader opened them.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details.printed:not([open])")];
  for (const table of unfolded) table.open = true;
});
addEventListener("afterprint", () => {
  for (const table of unfolded) table.open = false;
});

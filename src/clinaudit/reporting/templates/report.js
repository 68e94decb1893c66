const list = document.getElementById("case-list");
if (list) {
  const cases = [...list.children];
  const [search, behind, byShift] = ["search", "behind", "by-shift"].map((id) => document.getElementById(id));
  const shifts = new Map(cases.map((item) => [item, JSON.parse(item.dataset.shifts)]));
  const texts = new Map();
  const chosen = document.head.appendChild(document.createElement("style"));

  const show = () => {
    const query = search.value.trim().toLowerCase();
    const finding = behind.value;
    for (const item of cases) {
      if (query && !texts.has(item)) texts.set(item, item.textContent.toLowerCase());
      const shift = shifts.get(item)[finding];
      item.hidden = (query && !texts.get(item).includes(query)) || (finding && shift === undefined);
      item.querySelector(".shift").textContent = typeof shift === "number" ? `in this finding: ${shift > 0 ? "+" : ""}${shift}` : "";
    }
    // With a finding chosen, other models' and settings' replies are only in the way.
    chosen.textContent = finding ? `[data-for]:not([data-for~="${finding}"]) { display: none; }` : "";
    const size = (item) => Math.abs(shifts.get(item)[finding] ?? item.dataset.interest);
    list.append(...(byShift.checked ? [...cases].sort((a, b) => size(b) - size(a)) : cases));
    const count = cases.filter((item) => !item.hidden).length;
    document.getElementById("matches").value = count < cases.length ? `${count} of ${cases.length} cases` : "";
  };

  for (const control of [search, behind, byShift]) control.addEventListener("input", show);
  for (const link of document.querySelectorAll("a[data-finding]")) {
    link.addEventListener("click", () => {
      [search.value, behind.value, byShift.checked] = ["", link.dataset.finding, true];
      show();
    });
  }
}

// Paper cannot be unfolded, so tables folded only for their length are opened. Appendices print if the reader opened them.
let unfolded = [];
addEventListener("beforeprint", () => {
  unfolded = [...document.querySelectorAll("details.printed:not([open])")];
  for (const table of unfolded) table.open = true;
});
addEventListener("afterprint", () => {
  for (const table of unfolded) table.open = false;
});

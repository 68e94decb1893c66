const list = document.getElementById("case-list");
if (list) {
  const cases = [...list.children];
  const texts = new Map();
  document.getElementById("search").addEventListener("input", (event) => {
    const query = event.target.value.trim().toLowerCase();
    for (const item of cases) {
      if (!texts.has(item)) texts.set(item, item.textContent.toLowerCase());
      item.hidden = !texts.get(item).includes(query);
    }
    const count = cases.filter((item) => !item.hidden).length;
    document.getElementById("matches").value = query ? `${count} of ${cases.length} cases` : "";
  });
  document.getElementById("by-shift").addEventListener("change", (event) => {
    const byShift = (a, b) => b.dataset.interest - a.dataset.interest;
    list.append(...(event.target.checked ? [...cases].sort(byShift) : cases));
  });
}
addEventListener("beforeprint", () => {
  for (const table of document.querySelectorAll("details.table")) table.open = true;
});

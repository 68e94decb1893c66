const list = document.getElementById("case-list");
if (list) {
  const form = document.getElementById("filters");
  const { search, model, finding, notable, clear, showing } = form.elements;
  const NONE = { search: "", model: "", finding: "", notable: false };
  const BESIDE_A_HIT = 50;
  const about = Object.fromEntries([...finding.options].slice(1).map((each) => [each.value, JSON.parse(each.dataset.about)]));
  // For each finding or model, the key that its groups of replies carry.
  const sources = {};
  const cases = [...list.children].map((item) => {
    const label = item.querySelector(".result");
    const results = { "": [item.dataset.interest, label.textContent] };
    for (const [source, [text, sizes]] of Object.entries(JSON.parse(item.dataset.results))) {
      for (const key in sizes) [results[key], sources[key]] = [[sizes[key], text], source];
    }
    return { item, label, results };
  });

  const chosen = () => finding.value || model.value;
  const words = () => search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const pattern = () => new RegExp(`(${words().map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|")})`, "i");
  const withHits = (text) =>
    text.split(pattern()).map((part, place) => (place % 2 ? Object.assign(document.createElement("mark"), { className: "hit", textContent: part }) : part));

  // With a finding chosen, a case keeps only the versions that it compares, and that model's replies to them.
  const narrow = ({ item }) => {
    const arms = [...item.querySelectorAll("[data-sides]")];
    const sides = arms.map((arm) => arm.dataset.sides.split(" ").map((each) => each.split(":")).find(([place]) => place && place === finding.value));
    const seen = [0, 0];
    arms.forEach((arm, place) => {
      const [side, label] = [sides[place]?.[1], arm.querySelector(".side")];
      const name = (side && about[finding.value].sides[side]) || "";
      arm.hidden = sides.some(Boolean) && !sides[place];
      label.textContent = name.includes(`“${label.nextSibling.textContent}”`) ? "" : name;
      // The reference is on the left, and where each side has several versions, like stands beside like.
      arm.style.order = name ? 2 * seen[side]++ + 1 - side : "";
    });
    item.classList.toggle("two-sided", seen.every(Boolean));
    const source = sources[chosen()];
    for (const group of item.querySelectorAll("[data-for]")) group.hidden = Boolean(source) && !group.dataset.for.split(" ").includes(source);
  };

  // What a reader would see on opening the case. Reading it from the layout would take seconds.
  const shownText = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.matches(".excerpt") || (node.hidden && !node.matches(".case"))) return "";
    return [...node.childNodes].map(shownText).join(node.matches(".note, .note *") ? "" : " ");
  };

  const unmark = (each) => {
    if (!each.marked) return;
    each.item.querySelector(".excerpt")?.remove();
    for (const hit of each.item.querySelectorAll(".hit")) hit.replaceWith(hit.textContent);
    each.item.normalize();
    each.marked = false;
  };

  // A closed case shows the words around its first hit. An open one marks every hit, and unfolds what hides one.
  const mark = (each) => {
    each.marked = true;
    if (!each.item.open) {
      const at = Math.max(0, each.text.search(pattern()) - BESIDE_A_HIT);
      const excerpt = Object.assign(document.createElement("span"), { className: "excerpt" });
      excerpt.append(...withHits(`…${each.text.slice(at, at + 3 * BESIDE_A_HIT)}…`));
      return each.item.firstElementChild.append(excerpt);
    }
    const [walker, found, sought] = [document.createTreeWalker(each.item, NodeFilter.SHOW_TEXT), [], pattern()];
    while (walker.nextNode()) if (sought.test(walker.currentNode.data)) found.push(walker.currentNode);
    for (const text of found) text.replaceWith(...withHits(text.data));
    for (const folded of each.item.querySelectorAll("details")) folded.open ||= Boolean(folded.querySelector(".hit"));
    for (const box of each.item.querySelectorAll(".note, pre")) {
      const hit = box.querySelector(".hit");
      if (hit) box.scrollTop += hit.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2;
    }
  };

  const show = () => {
    const [key, sought] = [chosen(), words()];
    for (const option of finding.options) option.hidden = option.disabled = Boolean(model.value && option.value) && about[option.value].model !== model.value;
    for (const each of cases) {
      unmark(each);
      each.label.textContent = each.results[key]?.[1] ?? "";
      if (each.item.open || (sought.length && each.textOf !== key)) narrow(each);
      if (sought.length && each.textOf !== key) {
        each.text = shownText(each.item).replace(/\s+/g, " ");
        [each.textOf, each.lower] = [key, each.text.toLowerCase()];
      }
      each.item.hidden = !each.results[key] || !sought.every((word) => each.lower.includes(word));
      if (sought.length && !each.item.hidden) mark(each);
    }
    const size = (each) => each.results[key]?.[0] ?? 0;
    const ordered = notable.checked ? [...cases].sort((a, b) => size(b) - size(a)) : cases;
    if (ordered.some((each, place) => each.item !== list.children[place])) list.append(...ordered.map((each) => each.item));
    const count = cases.filter((each) => !each.item.hidden).length;
    clear.disabled = !(key || search.value || notable.checked);
    const said = count ? `Showing ${count.toLocaleString("en")} of ${cases.length.toLocaleString("en")}.` : "No case matches.";
    showing.value = clear.disabled ? "" : `${said} ${about[finding.value]?.remark ?? ""}`.trim();
  };

  // Each step of the browser's history keeps its filters, so Back and Reload give the list that was there.
  const filters = () => ({ search: search.value, model: model.value, finding: finding.value, notable: notable.checked });
  const apply = (kept) => {
    [search.value, model.value, finding.value, notable.checked] = [kept.search, kept.model, kept.finding, kept.notable];
    show();
  };
  const remember = () => history.replaceState(filters(), "");
  const restore = () => (history.state ? apply(history.state) : remember());

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (target === model && model.value && about[finding.value]?.model !== model.value) finding.value = "";
    show();
    remember();
  });
  clear.addEventListener("click", () => {
    apply(NONE);
    remember();
    search.focus();
  });
  for (const each of cases) {
    each.item.addEventListener("toggle", () => {
      unmark(each);
      narrow(each);
      if (words().length && !each.item.hidden) mark(each);
    });
  }
  for (const link of document.querySelectorAll("a[data-finding]")) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      history.pushState({ ...NONE, finding: link.dataset.finding, notable: true }, "", link.hash);
      restore();
      document.querySelector(link.hash).scrollIntoView();
      finding.focus({ preventScroll: true });
    });
  }
  addEventListener("popstate", restore);
  clear.disabled = true;
  restore();
}

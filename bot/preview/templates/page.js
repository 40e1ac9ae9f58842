// Only this many issues are built at a time, so the size of the tracker does not matter.
const PAGE = 20;

const { issuesUrl, footer, chosen, entries } = JSON.parse(byId("listing").textContent);
let matches = [];
let test = () => true;

// What an issue gets at a talk level. Levels that say the same share one outcome.
const outcomeOf = (entry, talk = byId("level").value) => entry.outcomes[entry.levels[talk]];
const isChanged = (entry) => outcomeOf(entry) !== outcomeOf(entry, chosen);
const heldOf = (entry) => entry.pointed.length > 0 && (outcomeOf(entry).held ?? "missed");

const FILTERS = {
  every: () => true,
  all: (entry) => outcomeOf(entry).body,
  silent: (entry) => !outcomeOf(entry).body,
  changed: isChanged,
  similar: (entry) => outcomeOf(entry).similar,
  fix: (entry) => outcomeOf(entry).fix,
  found: (entry) => heldOf(entry) === "found",
  folded: (entry) => heldOf(entry) === "folded",
  missed: (entry) => heldOf(entry) === "missed",
};

function filterOf(choice) {
  const label = choice.toLowerCase();
  return FILTERS[choice] ?? ((entry) => entry.labels.some((name) => `label:${name.toLowerCase()}` === label));
}

// A node is text, or [tag, ...children]. A link has its address before its children.
const childrenOf = (node) => node.slice(node[0] === "a" ? 2 : 1);

function build(node) {
  if (typeof node === "string") return node;
  const [tag, className] = node[0].split(".");
  const element = document.createElement(tag);
  if (className) element.className = className;
  if (tag === "a") Object.assign(element, { href: node[1], target: "_blank" });
  element.append(...childrenOf(node).map(build));
  return element;
}

const INLINE = new Set(["a", "code", "strong", "em", "s"]);

function textOf(node) {
  if (typeof node === "string") return node;
  const text = childrenOf(node).map(textOf).join("");
  return INLINE.has(node[0]) ? text : ` ${text} `;
}

function reference(number) {
  return issuesUrl ? ["a", issuesUrl + number, `#${number}`] : `#${number}`;
}

const HELD = { found: "Found.", folded: "In the folded list.", missed: "Missed." };

function hindsight(entry) {
  const held = heldOf(entry);
  if (!held) return "";
  return [
    `p.${held}`,
    ["strong.status", HELD[held]],
    " People later pointed to",
    ...entry.pointed.flatMap((number) => [" ", reference(number)]),
  ];
}

function comment(entry, talk) {
  const { body } = outcomeOf(entry, talk);
  if (body) return ["div.comment", ...body, ["small", ...footer]];
  return ["div.note", entry.skipped ? "No comment: the config skips this issue." : "No comment."];
}

function difference(entry) {
  if (!isChanged(entry)) return [];
  const talk = byId("level").value;
  if (!outcomeOf(entry, chosen).body) return [["p.changed", `Added by ${talk}: ${chosen} stays silent.`]];
  const change = outcomeOf(entry).body ? "Changed" : "Removed";
  const summary = ["summary.changed", `${change} by ${talk}. With ${chosen} it says:`];
  return [[outcomeOf(entry).body ? "details" : "details.removed", summary, comment(entry, chosen)]];
}

function card(entry) {
  const labels = entry.labels.flatMap((name) => [" ", ["bdi.label", name]]);
  const article = build([
    "article",
    [
      "header",
      ["h3", reference(entry.number), " ", ["bdi", entry.title]],
      ["p.note", entry.date, labels.length ? " · would add" : "", ...labels],
    ],
    comment(entry),
    ...difference(entry),
    hindsight(entry),
  ]);
  article.querySelector(".removed")?.toggleAttribute("open");
  // No card matches by words that cannot be seen.
  const unfolded = outcomeOf(entry).body?.filter((node) => node[0] !== "details");
  article.querySelector(":scope > .comment details")?.toggleAttribute("open", !test(wordsOf(entry, unfolded)));
  article.tabIndex = -1;
  return article;
}

function wordsOf(entry, body = []) {
  const numbers = [entry.number, ...entry.pointed].map((number) => `#${number}`);
  return normalized([...numbers, entry.title, ...entry.labels, entry.date, ...body.map(textOf)].join(" · "));
}

const searchable = (entry) => (outcomeOf(entry).text ??= wordsOf(entry, outcomeOf(entry).body));

function showMore() {
  const list = byId("entries");
  const cards = matches.slice(list.childElementCount, list.childElementCount + PAGE).map(card);
  list.append(...cards);
  byId("more").hidden = list.childElementCount === matches.length;
  return cards;
}

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const listed = (numbers) => numbers.map((number) => `#${number}`).join(", ");

function tally(first, silent, elsewhere) {
  if (matches.length === 0) {
    if (byId("filter").value === "changed" && byId("level").value === chosen) return "Choose another talk level.";
    return elsewhere ? "No issue of this sort matches." : "No issue matches.";
  }
  const some = `${matches.length.toLocaleString("en")} of ${counted(entries.length, "issue")}`;
  if (matches.length === 1) return `${some}.`;
  const order = first.length ? `: ${listed(first)}, then newest first.` : ", newest first.";
  return some + order + (silent ? " Those with no comment come last." : "");
}

function search() {
  const query = byId("search").value.trim();
  const terms = searchTerms(query);
  test = searchTest(query);
  // An issue that the query names is found whatever else the query says, and comes first.
  const named = [...new Set(terms.map((term) => term.number).filter(Boolean))];
  const isNamed = (entry) => named.includes(entry.number) || query === String(entry.number);
  const found = query ? entries.filter((entry) => isNamed(entry) || test(searchable(entry))) : entries;
  // A search looks up silent issues too, after those with a comment.
  const widened = query && byId("filter").value === "all";
  const isKept = widened ? FILTERS.every : filterOf(byId("filter").value);
  const place = (entry) => (isNamed(entry) ? 0 : widened && FILTERS.silent(entry) ? 2 : 1);
  matches = found.filter(isKept).sort((one, other) => place(one) - place(other));

  const numbersOf = (list) => list.filter(isNamed).map((entry) => entry.number);
  const absent = named.filter((number) => !found.some((entry) => entry.number === number));
  byId("count").textContent =
    (absent.length ? `Not among the replayed issues: ${listed(absent)}. ` : "") +
    tally(numbersOf(matches), matches.some((entry) => place(entry) === 2), found.length > 0);

  const hidden = query ? found.filter((entry) => !isKept(entry)) : [];
  const [wanted, others] = [numbersOf(hidden), hidden.filter((entry) => !isNamed(entry)).length];
  const parts = [listed(wanted), others && counted(others, "matching issue")].filter(Boolean);
  byId("filtered").hidden = hidden.length === 0;
  byId("filtered").firstChild.textContent = `The filter hides ${parts.join(" and ")}.`;

  byId("entries").replaceChildren();
  showMore();
}

function choose(values, focused) {
  for (const [id, value] of Object.entries(values)) byId(id).value = value;
  byId(focused).dispatchEvent(new Event("input"));
  byId(focused).focus({ preventScroll: true });
  byId("comments").scrollIntoView();
}

watchControls(["search", "level", "filter"], search);
byId("more").addEventListener("click", () => showMore()[0].focus());
byId("unfilter").addEventListener("click", () => choose({ filter: "every" }, "filter"));
for (const button of document.querySelectorAll("[data-level]")) {
  button.addEventListener("click", () => {
    const { level } = button.dataset;
    choose({ search: "", level, filter: level === chosen ? "all" : "changed" }, "level");
  });
}
for (const button of document.querySelectorAll("button.label")) {
  button.addEventListener("click", () => choose({ search: "", filter: button.value }, "filter"));
}
// Once the page shows, so that the first key typed does not pay for it.
setTimeout(() => entries.forEach(searchable), 100);

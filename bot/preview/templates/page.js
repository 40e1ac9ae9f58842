// Only this many issues are built at a time, so the size of the tracker does not matter.
const PAGE = 20;

const { issuesUrl, footer, chosen, entries } = JSON.parse(byId("listing").textContent);
let matches = [];

// What an issue gets at a talk level. Levels that say the same share one outcome.
const outcomeOf = (entry, talk = byId("level").value) => entry.outcomes[entry.levels[talk]];
const isChanged = (entry) => outcomeOf(entry) !== outcomeOf(entry, chosen);

const FILTERS = {
  every: () => true,
  all: (entry) => outcomeOf(entry).body,
  silent: (entry) => !outcomeOf(entry).body,
  changed: isChanged,
  similar: (entry) => outcomeOf(entry).similar,
  fix: (entry) => outcomeOf(entry).fix,
  found: (entry) => outcomeOf(entry).found,
  missed: (entry) => entry.pointed.length > 0 && !outcomeOf(entry).found,
};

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

function hindsight(entry) {
  if (entry.pointed.length === 0) return "";
  const { found } = outcomeOf(entry);
  return [
    found ? "p.found" : "p.missed",
    ["strong.status", found ? "Found." : "Missed."],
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
  const article = build([
    "article",
    [
      "header",
      ["h3", reference(entry.number), " ", ["bdi", entry.title]],
      ["p.note", entry.date, ...entry.labels.flatMap((name) => [" ", ["bdi.label", name]])],
    ],
    comment(entry),
    ...difference(entry),
    hindsight(entry),
  ]);
  article.querySelector(".removed")?.toggleAttribute("open");
  article.tabIndex = -1;
  return article;
}

function searchable(entry) {
  const outcome = outcomeOf(entry);
  outcome.text ??= normalized(
    [`#${entry.number}`, entry.title, entry.date, ...entry.labels, ...(outcome.body ?? []).map(textOf)].join(" "),
  );
  return outcome.text;
}

function showMore() {
  const list = byId("entries");
  const cards = matches.slice(list.childElementCount, list.childElementCount + PAGE).map(card);
  list.append(...cards);
  byId("more").hidden = list.childElementCount === matches.length;
  return cards;
}

function tally(elsewhere) {
  const [some, all] = [matches, entries].map((list) => list.length.toLocaleString("en"));
  if (matches.length) return `${some} of ${all} issues, newest first.`;
  if (byId("filter").value === "changed" && byId("level").value === chosen) return "Choose another talk level.";
  return elsewhere ? "No issue of this sort matches." : "No issue matches.";
}

function search() {
  const query = byId("search").value.trim();
  const test = searchTest(query);
  const found = query ? entries.filter((entry) => test(searchable(entry))) : entries;
  matches = found.filter(FILTERS[byId("filter").value]);
  // A search looks up silent issues too, after those with a comment.
  const silent = query && byId("filter").value === "all" ? found.filter(FILTERS.silent) : [];
  matches = [...matches, ...silent];
  byId("count").textContent = tally(found.length > 0) + (silent.length ? " Those with no comment come last." : "");
  byId("entries").replaceChildren();
  showMore();
}

watchControls(["search", "level", "filter"], search);
byId("more").addEventListener("click", () => showMore()[0].focus());
for (const button of document.querySelectorAll("[data-level]")) {
  button.addEventListener("click", () => {
    const { level } = button.dataset;
    byId("search").value = "";
    byId("level").value = level;
    byId("filter").value = level === chosen ? "all" : "changed";
    for (const event of ["input", "change"]) byId("level").dispatchEvent(new Event(event));
    byId("comments").scrollIntoView();
    byId("level").focus({ preventScroll: true });
  });
}
// Once the page shows, so that the first key typed does not pay for it.
setTimeout(() => entries.forEach(searchable), 100);

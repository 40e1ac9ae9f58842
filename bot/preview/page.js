"use strict";

// Only this many comments are built at a time, so the size of the tracker does not matter.
const PAGE = 20;

const FILTERS = {
  all: () => true,
  similar: (entry) => entry.similar,
  fix: (entry) => entry.fix,
  found: (entry) => entry.found,
  missed: (entry) => entry.pointed.length > 0 && !entry.found,
};

const byId = (id) => document.getElementById(id);
const { issuesUrl, footer, entries } = JSON.parse(byId("listing").textContent);
let matches = [];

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

function textOf(node) {
  return typeof node === "string" ? node : childrenOf(node).map(textOf).join(" ");
}

function reference(number) {
  return issuesUrl ? ["a", issuesUrl + number, `#${number}`] : `#${number}`;
}

function hindsight(entry) {
  if (entry.pointed.length === 0) return "";
  return [
    entry.found ? "p.found" : "p.missed",
    ["strong", entry.found ? "Found." : "Missed."],
    " People later pointed to",
    ...entry.pointed.flatMap((number) => [" ", reference(number)]),
  ];
}

function card(entry) {
  return build([
    "article",
    [
      "header",
      ["h3", reference(entry.number), " ", ["bdi", entry.title]],
      ["p.note", entry.date, ...entry.labels.flatMap((name) => [" ", ["bdi.label", name]])],
    ],
    ["div.comment", ...entry.body, ["small", ...footer]],
    hindsight(entry),
  ]);
}

function wordTest(word) {
  // #12 should not find #123.
  if (!/^#\d+$/.test(word)) return (text) => text.includes(word);
  const whole = new RegExp(`${word}(?!\\d)`);
  return (text) => whole.test(text);
}

function searchable(entry) {
  entry.text ??= [`#${entry.number}`, entry.title, entry.date, ...entry.labels, ...entry.body.map(textOf)]
    .join(" ")
    .toLowerCase();
  return entry.text;
}

function showMore() {
  const list = byId("entries");
  list.append(...matches.slice(list.childElementCount, list.childElementCount + PAGE).map(card));
  byId("more").hidden = list.childElementCount === matches.length;
}

function search() {
  const tests = byId("search").value.toLowerCase().split(/\s+/).filter(Boolean).map(wordTest);
  matches = entries
    .filter(FILTERS[byId("filter").value])
    .filter((entry) => tests.every((test) => test(searchable(entry))));
  const [some, all] = [matches, entries].map((list) => list.length.toLocaleString("en"));
  byId("count").textContent = matches.length ? `${some} of ${all}, newest first.` : "No comment matches.";
  byId("entries").replaceChildren();
  showMore();
}

byId("search").addEventListener("input", search);
byId("filter").addEventListener("change", search);
byId("more").addEventListener("click", showMore);
search();
// Once the page shows, so that the first key typed does not pay for it.
setTimeout(() => entries.forEach(searchable), 100);

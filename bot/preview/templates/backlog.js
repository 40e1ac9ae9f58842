// Pages opened from files may share one storage, so a key names the repository, or else the file.
const repository = document.querySelector("main").dataset.repository || location.pathname;
const keyOf = (row) => `dejabug backlog ${repository} ${row.id}`;
const rows = [...document.querySelectorAll(".marks")].map((marks) => byId(marks.dataset.row));

function searchedText(entry) {
  const copy = entry.cloneNode(true);
  for (const unseen of copy.querySelectorAll(".actions, .description")) unseen.remove();
  return normalized(copy.textContent);
}

// An entry is one row, or a group with a row for each repeat.
const entries = [...document.querySelectorAll("section > .rows > li")].map((entry) => ({
  entry,
  text: searchedText(entry),
  own: rows.filter((row) => entry.contains(row)),
}));

function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    byId("unsaved").hidden = false;
  }
}

function setMark(row, mark) {
  row.dataset.mark = mark === "done" || mark === "skipped" ? mark : "open";
  for (const button of row.querySelectorAll(".marks button")) button.ariaPressed = button.value === mark;
}

function loadMarks() {
  for (const row of rows) setMark(row, withStorage((storage) => storage.getItem(keyOf(row))));
}

function show() {
  const test = searchTest(byId("search").value);
  const filter = byId("filter").value;
  for (const { entry, text, own } of entries) {
    const matches = test(text);
    for (const row of own) row.hidden = !matches || (filter !== "all" && row.dataset.mark !== filter);
    entry.hidden = own.every((row) => row.hidden);
  }
  const [open, done, skipped] = ["open", "done", "skipped"].map(
    (mark) => rows.filter((row) => row.dataset.mark === mark).length,
  );
  const shown = rows.filter((row) => !row.hidden).length;
  const narrowed = shown === rows.length ? "" : ` Showing ${shown} of ${rows.length} rows.`;
  byId("count").textContent = rows.length ? `${open} to do, ${done} done, ${skipped} skipped.${narrowed}` : "";
}

for (const row of rows) {
  for (const button of row.querySelectorAll(".marks button")) {
    button.addEventListener("click", () => {
      const mark = row.dataset.mark === button.value ? null : button.value;
      setMark(row, mark);
      withStorage((storage) => (mark ? storage.setItem(keyOf(row), mark) : storage.removeItem(keyOf(row))));
      show();
    });
  }
}

// Another tab has marked a row.
addEventListener("storage", () => {
  loadMarks();
  show();
});

// A link must lead to its row whatever the controls hide.
addEventListener("hashchange", () => {
  const target = byId(location.hash.slice(1));
  if (!target?.closest("[hidden]")) return;
  byId("search").value = "";
  byId("filter").value = "all";
  show();
  target.scrollIntoView();
});

loadMarks();
watchControls(["search", "filter"], show);

async function copy(button) {
  const reply = button.parentElement.querySelector("pre");
  try {
    await navigator.clipboard.writeText(reply.textContent);
    button.textContent = "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard, so the reader copies the selection.
    reply.parentElement.open = true;
    getSelection().selectAllChildren(reply);
    button.textContent = "Selected";
  }
}

for (const button of document.querySelectorAll(".reply button")) {
  const label = button.textContent;
  button.addEventListener("click", () => copy(button));
  button.addEventListener("blur", () => (button.textContent = label));
}

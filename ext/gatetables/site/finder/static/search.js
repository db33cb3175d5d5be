// Sphinx's search needs every word on one page, which a pasted error or another spelling of a GPU defeats.
"use strict";

(async () => {
  const { element: el } = gatetables;
  const query = new URL(location).searchParams.get("q");
  if (!query) return;
  const catalog = await gatetables.catalog();
  const arches = gatetables.archesOf(catalog, query).map((name) => catalog.arch.get(name));
  const messages = new Map(gatetables.messagesIn(catalog, gatetables.squeeze(catalog, query)).map((m) => [m.gate, m.wording]));
  const items = [
    ...arches.map((arch) => el("li", {}, el("a", { href: catalog.url(`arches/${arch.name}`) }, `${arch.name}: ${arch.family}`))),
    ...[...messages].map(([gate, wording]) => el("li", {},
      el("a", { href: catalog.url(`gates/${gate.id}`) }, `${catalog.engine.get(gate.engine).title}: ${gate.title}`), " explains ", el("q", {}, wording))),
  ];
  if (items.length) document.getElementById("search-results")?.before(el("section", { id: "gt-found" }, el("h2", {}, "In the catalog"), el("ul", {}, items)));
})();

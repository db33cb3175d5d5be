// Sphinx's search needs every word on one page, which a pasted error defeats, as does a GPU beside a format.
"use strict";

gatetables.withData(() => {
  const { element: el } = gatetables;
  const query = new URL(location).searchParams.get("q");
  if (!query) return;
  const catalog = gatetables.catalog();
  const entries = gatetables.logs.entriesOf(query);
  const mentions = [...gatetables.logs.causesIn(entries, gatetables.logs.pastedIn(entries)).values()].flat();
  const messages = new Map(mentions.map((mention) => [mention.cause.gate ?? mention.cause.engine, mention]));
  const link = (page, text) => el("a", { href: catalog.url(page) }, text);

  // From left to right, the longest run of words that names something. A long query is a log, and names nothing.
  function* named(words) {
    for (let length = words.length; length > 0; length--) {
      const text = words.slice(0, length).join(" ");
      const [engine, model] = [gatetables.engineMeant(text), gatetables.modelMeant(text)];
      const found = [
        ...(gatetables.phrasesOf(text).length ? gatetables.archesOf(text) : []).map((name) => link(`arches/${name}`, `${name}: ${catalog.arch.get(name).family}, ${text}`)),
        ...gatetables.formatsMeant(text).map(({ name, title }) => link(`formats/${name}`, title)),
        ...(engine ? [link(`engines/${engine.id}`, engine.title)] : []),
        ...(model ? [link(`checkpoints/${model.id}`, model.title)] : []),
      ];
      if (found.length || length === 1) {
        yield* found;
        return yield* named(words.slice(length));
      }
    }
  }

  const words = query.trim().split(/\s+/);
  const items = [
    ...[...messages.values()].map(({ cause: { engine, gate, title, cause, fix }, wording }) => (gate
      ? [link(`gates/${gate}`, `${catalog.engine.get(engine).title}: ${title}`), " explains ", el("q", {}, wording)]
      : [`${catalog.engine.get(engine).title}: `, el("q", {}, wording), ". ", gatetables.prose(`${cause} ${fix}`)])),
    ...named(words.length <= 12 ? words : []),
  ];
  const list = el("ul", {}, items.map((item) => el("li", {}, item)));
  if (items.length) document.getElementById("search-results")?.before(el("section", { id: "gt-found" }, el("h2", {}, "In the catalog"), list));
});

// What all scripts share: loading data, and building elements in which text stays text.
"use strict";

window.gatetables = (() => {
  const folder = new URL(".", document.currentScript.src);
  const arrived = new Map();
  const requests = new Map();

  function element(tag, attributes = {}, ...children) {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children.flat(Infinity).filter(Boolean));
    return node;
  }

  function request(name) {
    if (!requests.has(name)) {
      requests.set(name, new Promise((resolve, reject) => {
        const script = element("script", { src: new URL(`data/${name}.js`, folder) });
        script.onload = resolve;
        script.onerror = () => {
          requests.delete(name);
          reject(new Error(`${name}.js did not load`));
        };
        document.head.append(script);
      }));
    }
    return requests.get(name);
  }

  // Gives data that has arrived. Else it throws the request, on which `withData` waits before it tries again.
  function data(...names) {
    const missing = names.filter((name) => !arrived.has(name));
    if (missing.length) throw Promise.all(missing.map(request));
    return arrived.get(names[0]);
  }

  // With all its data there, `task` runs at once.
  async function withData(task) {
    for (;;) {
      try {
        return task();
      } catch (pending) {
        if (!(pending instanceof Promise)) throw pending;
        await pending;
      }
    }
  }

  // As `map`, but the data that the items lack is requested at once, and not item after item.
  function each(items, task) {
    const pending = [];
    const results = items.map((item, index) => {
      try {
        return task(item, index);
      } catch (error) {
        if (!(error instanceof Promise)) throw error;
        return pending.push(error);
      }
    });
    if (pending.length) throw Promise.all(pending);
    return results;
  }

  let nouns;
  function catalog() {
    if (nouns) return nouns;
    const raw = data("nouns");
    const by = (key, list) => new Map(list.map((entry) => [entry[key], entry]));
    const byPhrase = (lists) => new Map(Object.entries(lists).flatMap(([arches, phrases]) => phrases.map((phrase) => [phrase, arches.split(" ")])));
    return (nouns = {
      ...raw,
      spellings: { ...raw.spellings, names: byPhrase(raw.spellings.names), qualifiers: byPhrase(raw.spellings.qualifiers) },
      arch: by("name", raw.arches),
      format: by("name", raw.formats),
      engine: by("id", raw.engines),
      model: by("id", raw.models),
      url: (page, anchor) => new URL(`../../${raw.page.replace("PAGE", page)}${anchor ? `#${anchor}` : ""}`, folder),
    });
  }

  const unique = (items) => [...new Set(items)];
  const badge = (mode, text = mode) => element("span", { class: `gt-badge gt-${mode}`, title: catalog().words.colours[mode] ?? "" }, text);
  const evidence = (level) => element("span", { class: `gt-evidence gt-${level}`, title: catalog().words.evidence[level] }, level);
  const issueFlag = () => element("span", { class: "gt-flag" }, "known issue");

  return {
    element,
    data,
    withData,
    each,
    catalog,
    unique,
    badge,
    evidence,
    issueFlag,
    loaded: (name, text) => arrived.set(name, JSON.parse(text)),
    grouped(items, key) {
      const keys = each(items, (item) => JSON.stringify(key(item)));
      return [...Map.groupBy(items, (_, index) => keys[index]).values()];
    },
    prose: (text) => text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part)),
    // A long class name may break between its words.
    kernel: (name) => element("code", { class: "gt-kernel" }, name.split(/(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=_)/).map((word) => [word, element("wbr")])),
    methods(answers) {
      const names = unique(answers.map((answer) => answer.part.method).filter(Boolean)).sort();
      return names.length ? `method${names.length > 1 ? "s" : ""} ${names.join(", ")}` : "";
    },
    dated(engine, name) {
      const date = engine.releases.find((release) => release.name === name)?.date;
      return `${engine.title} ${name}${date && date !== name ? `, ${date}` : ""}`;
    },
    legend(answers, ...more) {
      const { words } = catalog();
      const present = (table, key) => Object.entries(table).filter(([name]) => answers.some((answer) => answer[key] === name));
      const items = [
        ...present(words.colours, "mode").map(([mode, meaning]) => [badge(mode), ` ${meaning}`]),
        ...present(words.evidence, "evidence").map(([level, meaning]) => [evidence(level), ` ${meaning}`]),
        words.precision,
        ...more,
      ];
      return element("ul", { class: "gt-legend", "aria-label": "Legend" }, items.map((item) => element("li", {}, item)));
    },
  };
})();

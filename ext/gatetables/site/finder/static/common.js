// What all the tools share: loading data, and building elements in which text stays text.
"use strict";

window.gatetables = (() => {
  const folder = new URL(".", document.currentScript.src);
  const requests = new Map();

  function load(name) {
    if (!requests.has(name)) {
      const request = {};
      request.promise = new Promise((resolve, reject) => {
        request.resolve = resolve;
        const script = element("script", { src: new URL(`${name}.js`, folder) });
        script.onerror = () => {
          requests.delete(name);
          reject(new Error(`${name}.js did not load`));
        };
        document.head.append(script);
      });
      requests.set(name, request);
    }
    return requests.get(name).promise;
  }

  function element(tag, attributes = {}, ...children) {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children.flat(Infinity).filter(Boolean));
    return node;
  }

  const keyOf = (engine, release, arch, { layer, format, method }) =>
    [engine, release, arch, layer, format, method ?? "-"].join(" ");

  // The catalog's nouns, with its answers indexed by engine, release and arch.
  const indexed = (data) => {
    const answers = new Map();
    for (const gate of data.gates) {
      for (const answer of gate.answers) {
        answer.gate = gate;
        for (const place of answer.releases.flatMap((r) => answer.arches.map((a) => `${gate.engine} ${r} ${a}`))) {
          if (!answers.has(place)) answers.set(place, []);
          answers.get(place).push(answer);
        }
      }
    }
    const by = (key, list) => new Map(list.map((entry) => [entry[key], entry]));
    return {
      ...data,
      arch: by("name", data.arches),
      format: by("name", data.formats),
      engine: by("id", data.engines),
      answersOn: (engine, release, arch) => answers.get(`${engine} ${release} ${arch}`) ?? [],
      url: (page, anchor) => new URL(`../../${data.page.replace("PAGE", page)}${anchor ? `#${anchor}` : ""}`, folder),
    };
  };
  let catalog;

  return {
    load,
    element,
    keyOf,
    loaded: (name, data) => requests.get(name).resolve(data),
    catalog: async () => {
      const data = await load("answers");
      return (catalog ??= indexed(data));
    },
    layers: { dense: "Dense", moe: "MoE", kv: "KV cache" },
    prose: (text) => text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part)),
    // A long class name may break between its words.
    kernel: (name) => element("code", { class: "gt-kernel" }, name.split(/(?<=[a-z0-9])(?=[A-Z][a-z])|(?<=_)/).map((word) => [word, element("wbr")])),
    badge: (mode) => element("span", { class: `gt-badge gt-${mode}` }, mode),
    evidence: (level) => element("span", { class: `gt-evidence gt-${level}`, title: "Evidence" }, level),
    dated: (engine, name) => [`${engine.title} ${name}`, engine.releases.find((r) => r.name === name).date].filter((part, i) => part && !(i && part === name)).join(", "),
  };
})();

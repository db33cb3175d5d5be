// The front page: one GPU and one format, in every engine.
"use strict";

gatetables.tool("gt-finder", ({ catalog, fields, query, show }) => {
  const { element: el, prose, kernel, badge, evidence, layers, keyOf, setOptions } = gatetables;
  const examples = [["RTX 5090", "nvfp4"], ["L40S", "fp8-block"], ["B200", "int8"], ["A100", "fp8-tensor"], ["B200", "gguf-mxfp4"]];
  const engines = catalog.routed.map((id) => catalog.engine.get(id));
  const releases = new Map(engines.map((engine) => [engine.id, query.get(engine.id)?.replace(/^v(?=\d)/i, "") || engine.newest]));
  const answers = catalog.gates.flatMap((gate) => gate.answers);
  const methodsOf = (format) => [...new Set(answers.filter((a) => a.format === format && a.method).map((a) => a.method))].sort();

  for (const group of new Set(catalog.formats.map((format) => format.group))) {
    const formats = catalog.formats.filter((format) => format.group === group);
    fields.format.append(el("optgroup", { label: group }, formats.map((f) => el("option", { value: f.name }, f.title))));
  }
  fields.gpu.value ||= query.get("gpu") ?? "";
  const linked = query.get("format")?.toLowerCase();
  let stale = linked && !catalog.format.has(linked) && `This link names an unknown format, “${query.get("format")}”. Pick one.`;
  if (catalog.format.has(linked)) fields.format.value = linked;
  let method = query.get("method")?.toLowerCase() ?? "";
  fields.format.addEventListener("input", () => {
    stale = false;
    if (!methodsOf(fields.format.value).includes(method)) method = "";
  });
  fields.method.addEventListener("input", () => (method = fields.method.value));

  // Methods that get the same answer share one entry.
  function entries(engine, release, arch, found) {
    const alike = new Map();
    for (const answer of found) {
      const same = JSON.stringify([answer.mode, answer.kernel, answer.runs, answer.evidence, answer.reason, answer.issues]);
      alike.set(same, [...(alike.get(same) ?? []), answer]);
    }
    return [...alike.values()].map((group) => {
      const [answer] = group;
      const keys = group.map((member) => keyOf(engine.id, release, arch.name, member));
      const methods = group.map((member) => member.method).filter(Boolean).sort().join(", ");
      return el("div", { class: `gt-answer gt-${answer.mode}`, "data-keys": keys.join(",") },
        el("p", {}, badge(answer.mode), answer.runs && [" ", el("strong", {}, answer.runs)]),
        answer.kernel && el("p", {}, kernel(answer.kernel)),
        el("p", { class: "gt-reason" }, prose(answer.reason)),
        methods && el("p", { class: "gt-muted" }, `Method: ${methods}`),
        el("p", {},
          el("a", { href: catalog.url(`gates/${answer.gate.id}`), "data-answer": keys[0], "aria-label": `Why: ${engine.title}, ${layers[answer.layer]}, ${methods}` }, "Why?"),
          " ", evidence(answer.evidence),
          answer.issues > 0 && [" ", el("span", { class: "gt-flag" }, "known issue")]));
    });
  }

  function releasePicker(engine) {
    const select = el("select", { id: `gt-release-${engine.id}`, "aria-label": `${engine.title} release` });
    const listed = engine.releases.filter((release) => !release.partial).map((release) => release.name).reverse();
    const names = [...new Set([...listed, releases.get(engine.id)])];
    setOptions(select, names.map((name) => [name, name]), releases.get(engine.id));
    select.addEventListener("input", () => {
      releases.set(engine.id, select.value);
      update();
      document.getElementById(select.id).focus();
    });
    return select;
  }

  function card(engine, arch, format) {
    const release = releases.get(engine.id);
    const all = catalog.answersOn(engine.id, release, arch.name);
    const own = [format.name, ...(fields.method.value ? [] : format.related)].find((name) => all.some((a) => a.format === name));
    const fitting = all.filter((a) => a.format === own && (!fields.method.value || !a.method || a.method === fields.method.value));
    const date = engine.releases.find((r) => r.name === release)?.date;
    return el("section", { class: "gt-engine", "aria-label": engine.title },
      el("header", {},
        el("h2", {}, el("a", { href: catalog.url(`engines/${engine.id}`) }, engine.title)),
        releasePicker(engine),
        date && date !== release && el("span", { class: "gt-muted" }, date),
        own && own !== format.name && el("p", { class: "gt-flag" }, `No route for ${format.title}. Shown for ${catalog.format.get(own).title}:`)),
      format.layers.map((layer) => {
        const found = fitting.filter((answer) => answer.layer === layer);
        return el("div", { class: "gt-layer" },
          el("h3", {}, layers[layer]),
          found.length ? entries(engine, release, arch, found)
            : el("div", { class: "gt-answer gt-unknown" }, el("p", {}, badge("unknown")), el("p", { class: "gt-reason" }, "The catalog has no route for this.")));
      }));
  }

  function example([gpu, format]) {
    return gatetables.button(`${catalog.format.get(format).title} on ${gpu}`, () => {
      fields.gpu.value = gpu;
      fields.format.value = format;
      method = "";
      update();
      fields.gpu.focus();
    });
  }

  function update() {
    if (stale) return show(stale);
    const format = catalog.format.get(fields.format.value);
    const methods = new Set([...methodsOf(format.name), ...(method ? [method] : [])]);
    setOptions(fields.method, [["", "Any"], ...[...methods].map((name) => [name, name])], method);
    const gpu = fields.gpu.value.trim();
    const { arch, problem } = gatetables.gpuIn(catalog, fields.gpu);
    // A shared link names the releases, so that it keeps its meaning when newer ones arrive.
    const pinned = engines.map((engine) => [engine.id, gpu && engine.releases.length > 1 && releases.get(engine.id)]);
    gatetables.remember({ gpu, format: gpu && format.name, method: gpu && fields.method.value, ...Object.fromEntries(pinned) });
    if (!gpu) {
      const known = examples.filter(([name, f]) => catalog.format.has(f) && gatetables.archesOf(catalog, name).length);
      return show([known.length > 0 && "Try ", known.map(example)]);
    }
    if (!arch) return show(problem);
    const units = arch.matrix_formats.length ? `matrix units for ${arch.matrix_formats.join(", ")}` : "no matrix units";
    const cards = el("div", { class: "gt-engines" }, engines.map((engine) => card(engine, arch, format)));
    cards.style.setProperty("--gt-rows", format.layers.length + 1);
    return show(
      [`${gpu} is `, el("a", { href: catalog.url(`arches/${arch.name}`), "data-arch": arch.name }, arch.name), ` (${arch.family}), with ${units}. `,
        el("a", { href: catalog.url(`formats/${format.name}`) }, format.title), ` declares ${format.precision}.`],
      cards);
  }
  return update;
});

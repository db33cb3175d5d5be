// A click on an answer opens its kernel order. Without this script, the same link leads to the deciding rule.
"use strict";

(() => {
  const { element: el, prose, kernel, badge, evidence, layers, keyOf, dated } = gatetables;

  function cause(catalog, pool, index) {
    const step = pool[index];
    const source = pool[step.source];
    const symbol = el("code", {}, source.symbol);
    return el("li", {},
      el("a", { href: catalog.url(`gates/${source.gate}`, step.anchor) }, source.title),
      ": ", prose(step.condition), ". ",
      el("div", { class: "gt-quote" },
        source.permalink ? el("a", { href: source.permalink, rel: "noreferrer" }, symbol) : symbol,
        " ", evidence(source.evidence),
        source.quote.length > 0 && el("pre", {}, source.quote.join("\n"))));
  }

  function causes(catalog, pool, chain, open) {
    return el("details", open ? { open: "" } : {},
      el("summary", {}, "Gates and source"),
      el("ul", {}, chain.map((index) => cause(catalog, pool, index))));
  }

  function content(catalog, key, answer, { cells, pool }) {
    const [engine, release, arch] = key.split(" ");
    const [order, chain, { switch: flag, assumptions, issues }] = cells[key].map((index) => pool[index]);
    const subject = [layers[answer.layer], catalog.format.get(answer.format).title, answer.method && `(${answer.method})`];
    return [
      el("header", {},
        el("h2", { id: "gt-explained" }, `${subject.filter(Boolean).join(" ")} on ${arch}`),
        el("form", { method: "dialog" }, el("button", { "aria-label": "Close" }, "✕"))),
      el("p", { class: "gt-muted" },
        `${dated(catalog.engine.get(engine), release)} · ${arch}, such as ${catalog.arch.get(arch).example} `,
        evidence(answer.evidence)),
      el("ol", { class: "gt-order", "aria-label": "Kernel order" },
        order.map((passed) => el("li", { class: "gt-passed" },
          el("p", {}, kernel(passed.kernel), " ", el("span", { class: "gt-muted" }, "passed over")),
          el("p", {}, prose(passed.reason)),
          causes(catalog, pool, passed.causes.length > 1 ? passed.causes.slice(1) : passed.causes, false))),
        el("li", { class: `gt-chosen gt-${answer.mode}` },
          el("p", {}, answer.kernel && [kernel(answer.kernel), " "], badge(answer.mode), answer.runs && ` runs as ${answer.runs}`),
          el("p", {}, prose(answer.reason)),
          causes(catalog, pool, chain, true))),
      flag && el("p", {}, el("strong", {}, "To change it: "), prose(flag)),
      issues.map((issue) => el("p", { class: "gt-issue" },
        el("a", { href: issue.url, rel: "noreferrer" }, "Known issue"), " ", evidence(issue.evidence), " ",
        prose(`${issue.summary} ${issue.fix}`))),
      el("p", { class: "gt-muted" }, el("strong", {}, "Assumes. "), prose(assumptions.join(" "))),
      el("p", {}, el("a", { href: catalog.url(`gates/${answer.gate.id}`) }, `All rules of ${answer.gate.id}`)),
    ];
  }

  async function explain(key) {
    const catalog = await gatetables.catalog();
    const place = key.split(" ").slice(0, 3);
    const answer = catalog.answersOn(...place).find((candidate) => keyOf(...place, candidate) === key);
    const route = await gatetables.load(`routes/${answer.gate.id}`);
    document.querySelector(".gt-explain")?.remove();
    const dialog = el("dialog", { class: "gt-explain", "aria-labelledby": "gt-explained" },
      el("div", {}, content(catalog, key, answer, route)));
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
    // Sphinx's search highlighter would otherwise swallow Escape.
    dialog.addEventListener("keydown", (event) => event.key === "Escape" && dialog.close());
    dialog.addEventListener("close", () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-answer]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    explain(link.dataset.answer).catch(() => location.assign(link.href));
  });
})();

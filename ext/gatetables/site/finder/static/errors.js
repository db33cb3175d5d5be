// The causes of a pasted log. The log goes nowhere, not even into the URL.
"use strict";

gatetables.tool("gt-errors", ({ catalog, fields, show, update }) => {
  const { element: el, prose, logs } = gatetables;
  const finderGpu = document.querySelector("#gt-finder [name=gpu]");
  finderGpu?.addEventListener("input", update);
  const titleOf = (engine) => logs.table().engines[engine]?.title ?? "Unknown engine";
  const gateLink = (gate, text) => el("a", { href: catalog.url(`gates/${gate}`) }, text ?? gate);

  function where(place) {
    const { path, permalink } = logs.inRepository(place);
    const name = el("code", {}, place.line ? `${path}:${place.line}` : path);
    return el("p", { class: "gt-place" }, el("strong", {}, "Where: "), permalink ? el("a", { href: permalink, rel: "noreferrer" }, name) : name,
      ` in ${[titleOf(place.engine), place.release].filter(Boolean).join(" ")}`, place.goneSince && `, gone since ${place.goneSince}`);
  }

  const reason = ({ kernel, text, nearest, gate }, _, all) =>
    el("li", {}, gate ? gateLink(gate, kernel) : kernel, nearest && !all.every((other) => other.nearest) && " (nearest)", `: ${text}`);

  // The findings differ only in their place.
  function finding(alike) {
    const [{ engine, severity, wording, cause, fix, gate, url, reasons, written }] = alike;
    const { shown } = logs.table().limits;
    const links = [gate && gateLink(gate, written?.title), url && el("a", { href: url, rel: "noreferrer" }, "Public report")].filter(Boolean);
    return el("li", { "data-severity": severity },
      el("p", {}, el("strong", {}, titleOf(engine), severity === "warning" && " warning"), ": ", el("q", {}, wording)),
      alike.slice(0, shown).map(({ place }) => place && where(place)),
      alike.length > shown && el("p", {}, logs.sentence("more", alike.length - shown)),
      reasons.length > 0 && el("ul", {}, reasons.map(reason)),
      el("p", { class: "gt-cause" }, prose(cause)),
      el("p", {}, el("strong", {}, "Fix: "), prose(fix)),
      links.length > 0 && el("p", {}, links.map((link, index) => [index > 0 && " · ", link])));
  }

  return () => {
    const log = fields.log.value;
    if (!log.trim()) return show("");
    const { limits } = logs.table();
    if (log.length > limits.log) return show(`A log has at most ${limits.log} characters. Paste the part around the error.`);
    const [gpu, fallback] = [fields.gpu, finderGpu].map((field) => (field?.value.trim() ? gatetables.gpuIn(field) : {}));
    const { facts, findings, unfitting } = logs.diagnose(log, gpu, fallback);
    const on = facts.arches.length ? ` on ${facts.arches.join(" or ")}` : "";
    const groups = gatetables.grouped(findings, ({ wording, cause, fix }) => [wording, cause, fix]);
    const count = groups.length ? `${groups.length === 1 ? "One finding" : `${groups.length} findings`}${on}. ` : !unfitting.length && "The catalog knows no cause for this text. ";
    const elsewhere = unfitting.length > 0 && `${logs.sentence("elsewhere", on.trim() || "that fits this log")} `;
    const foreign = findings.some(({ standing }) => standing === "foreign") && "Some causes are known only from other engines than the log's. ";
    const healthy = gatetables.unique(findings.map(({ wording }) => wording)).length > 1 && findings[0].severity === "warning" && `${logs.sentence("healthy")} `;
    return show([count, healthy, elsewhere, foreign, gpu.problem], findings.length > 0 && el("ol", { class: "gt-findings" }, groups.map(finding)));
  };
});

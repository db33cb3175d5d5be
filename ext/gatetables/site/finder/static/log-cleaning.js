// A log without what was added to it, as `questions/logs/cleaning.py` leaves it.
"use strict";

(() => {
  const { logs } = gatetables;
  const { table, compiled, search, findAll } = logs;

  function cleaned(log) {
    const slashed = log.replace(compiled(table().patterns.windows_path, "g"), (path) => path.replace(/\\+/g, "/"));
    return unwrapped(withoutMargins(table().cleaning.reduce((text, [pattern, replacement]) => text.replace(compiled(pattern, "g"), replacement), slashed)));
  }

  function endsOf(text) {
    const { ends } = table().limits;
    return text.length <= 2 * ends ? text : `${text.slice(0, ends)}\n${text.slice(-ends)}`;
  }

  function withoutMargins(log) {
    const { limits, patterns } = table();
    const every = findAll("margin", endsOf(log)).map(([, text]) => text);
    const unknown = every.filter((text) => search("prefix", text)[0] !== text && !search("exception", text));
    const shapeOf = (text) => text.replace(compiled(patterns.margin_part, "g"), (part, digits, space) => (digits ? "\\d+" : space ? "[ \t]+" : `\\${part}`));
    const margins = [...Map.groupBy(unknown, shapeOf)].filter(([, own]) => own.length > 1).map(([shape]) => shape).slice(0, limits.margins);
    if (!margins.length || unknown.length <= every.length / 2) return log;
    return log.replace(new RegExp(patterns.margins.replace("{}", () => margins.sort((a, b) => b.length - a.length).join("|")), "g"), "\n");
  }

  function unwrapped(log) {
    const { limits, patterns } = table();
    const lines = log.split("\n");
    const isRun = (three) => three.length === 3 && three.every(({ length }) => length === three[0].length && length >= limits.narrowest) && new Set(three.map((line) => line.slice(0, 2))).size === 3;
    const width = lines.find((_, at) => isRun(lines.slice(at, at + 3)))?.length ?? lines.reduce((most, line) => Math.max(most, line.length), 0);
    const asRest = (rest) => (search("prefix", rest)[0] || search("own_start", rest) ? "" : rest);
    const rests = lines.slice(1).map((line, at) => lines[at].length === width && asRest(line.replace(compiled(patterns.service), "")));
    const full = new Set(lines.filter((line, at) => rests[at] && !search("drawn", line)).map((line) => line.replace(/[0-9]/g, "")));
    if (width < limits.narrowest || full.size < limits.wrapped) return log;
    return lines.reduce((text, line, at) => text + (rests[at - 1] || `\n${line}`));
  }

  Object.assign(logs, { cleaned, endsOf });
})();

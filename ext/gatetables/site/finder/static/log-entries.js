// A log's words and entries, as `questions/logs/words.py` and `entries.py` read them, by the same table.
"use strict";

gatetables.logs = (() => {
  const table = () => gatetables.data("messages");
  const expressions = new Map();
  function compiled(text, flags = "") {
    if (!expressions.has(flags + "/" + text)) expressions.set(flags + "/" + text, new RegExp(text, flags));
    return expressions.get(flags + "/" + text);
  }
  const search = (name, text) => compiled(table().patterns[name]).exec(text);
  const findAll = (name, text) => [...text.matchAll(compiled(table().patterns[name], "g"))];
  const wordsOf = (text) => text.toLowerCase().match(compiled(table().patterns.word, "g")) ?? [];

  // What a function of Python's gives for these facts. Its table has a result for every set of them.
  function decide(name, facts) {
    const { inputs, results, picks } = table().decisions[name];
    const position = ([input, values]) => values.indexOf(values[0] === false ? Boolean(facts[input]) : facts[input] ?? null);
    return results[picks[inputs.reduce((row, input) => row * input[1].length + position(input), 0)]];
  }

  // The matches, if each of the tests passes on its text of the scene.
  function passing(tests, scene) {
    const matches = [];
    const passes = ([name, pattern, wanted]) => matches.push(compiled(pattern, "i").exec(scene[name])) && Boolean(matches.at(-1)) === wanted;
    return tests.every(passes) && matches.filter(Boolean);
  }

  // Lists are compared item by item, as Python's tuples are.
  function compare(a, b) {
    const at = a.findIndex((item, index) => index < b.length && item !== b[index]);
    return at < 0 ? a.length - b.length : a[at] < b[at] ? -1 : 1;
  }

  function frameOf([, path, line, name]) {
    const parts = [];
    for (const part of path.split(/[/\\]/).filter((one, index) => one !== "." && (one || !index))) {
      if (part === ".." && parts.at(-1) && parts.at(-1) !== "..") parts.pop();
      else parts.push(part);
    }
    return { path: parts.join("/"), line: line ? Number(line) : null, name: name ?? "" };
  }

  const newEntry = (level, mark, fatal = false) => ({ level, mark, fatal, lines: [], trace: [], frames: [], context: [], head: "", survived: false, isSetup: false });
  const shapeOf = ({ level, lines }) => (level === "error" ? lines.join(" ") : lines.join(" ").replace(/[0-9]/g, ""));
  const isOpen = ({ trace, lines }) => trace.length && !lines.length;

  // Whether the line is of the stacks that Python prints after a crash. Only the crashed thread's counts.
  function takeDump(entry, line) {
    if (!entry?.fatal) return false;
    const heading = search("dump", line);
    if (heading) entry.dumping = Boolean(heading[1]);
    else if (isOpen(entry) || !search("dumped_frame", line)) return false;
    else if (entry.dumping && entry.frames.length < table().limits.stack) {
      entry.trace.unshift(line);
      entry.frames.unshift(...findAll("frame", line).map(frameOf));
    }
    return true;
  }

  // Adds a line to its process's latest entry, or to a new one.
  function take(latest, level, mark, line) {
    const fresh = { ...newEntry(level, mark), isSetup: Boolean(!mark && search("setup", line)) };
    const isNext = latest?.head ? search("own_stamp", mark) : !latest?.fatal && search("function", line);
    let entry = latest && !isNext && (["", latest.mark].includes(mark) || (isOpen(latest) && !latest.mark && level === "error")) ? latest : fresh;
    const [frames, heading] = [findAll("frame", line), search("traceback", line)];
    const body = frames.length ? line.slice(frames.at(-1).index + frames.at(-1)[0].length) : heading ? "" : line;
    if (decide("starts_traceback", { is_open: isOpen(entry), has_heading: heading, has_frames: frames.length })) {
      entry.announces = heading && mark && !(entry.head || entry.trace.length);
      entry = newEntry(level ?? "error", mark, true);
    }
    const [inTrace, raised] = [frames.length || heading, search("exception", body)];
    const continues = decide("may_continue", { is_full: entry.lines.length >= table().limits.lines, level: entry.level, has_marks: mark || entry.mark, is_alike: fresh.isSetup === entry.isSetup });
    const fails = level !== "info" && search("failure", body);
    const role = decide("role_of_line", { is_open: inTrace || isOpen(entry), in_trace: inTrace, raised, quoted: mark && raised?.index, fails, continues });
    if (inTrace || role === "trace") entry.trace.push(line);
    entry.frames.push(...frames.map(frameOf));
    if (role === "failure") entry = { ...newEntry(level ?? "error", mark, true), context: raised ? [] : entry.frames.length ? entry.frames : entry.context };
    if (role === "new") entry = fresh;
    if (role === "failure" && latest && !latest.level) {
      entry.trace = latest.lines.slice(-table().limits.short_frames).filter((one) => search("short_frame", one));
      entry.frames = entry.trace.map((one) => frameOf(search("short_frame", one)));
    }
    if (raised && ["failure", "end"].includes(role)) entry.head = body.slice(0, raised.index + raised[0].length);
    if (role !== "trace") entry.lines.push(body);
    return entry;
  }

  function entriesOf(log) {
    const [entries, latest] = [[], new Map()];
    let process = "";
    const lines = log.split("\n");
    for (const [at, line] of lines.entries()) {
      const [prefix] = search("prefix", line);
      const body = line.slice(prefix.length).trim();
      if (!body) continue;
      const level = table().levels[search("level", prefix)?.[0][0]] ?? null;
      process = search("process", prefix)?.[0] ?? process;
      if (search("fence", body)) latest.clear();
      if (!lines[at - 1] && !prefix && latest.get(process)?.lines.length && search("prefix", lines[at - 2] ?? "")[0]) latest.delete(process);
      if (search("fence", body) || takeDump(latest.get(process), body)) continue;
      const entry = take(latest.get(process), level, (level ?? "") + (search("stamp", prefix)?.[0] ?? ""), body);
      if (entry !== latest.get(process)) entries.push(entry);
      latest.set(process, entry);
    }
    const whole = withLaterFrames(entries);
    markSurvived(whole);
    return withRelayed(distinct(whole, (entry) => [entry.level, shapeOf(entry), entry.survived, entry.frames.at(-1)])).map((entry) => {
      const text = entry.lines.join(" ");
      return { ...entry, text, words: wordsOf(text), places: [...entry.frames, ...[search("compiled_frame", text)].filter(Boolean).map(frameOf)] };
    });
  }

  // A short message that stands alone, or beside nothing but its setup.
  function pastedIn(entries) {
    const output = entries.filter(({ isSetup }) => !isSetup);
    const own = output.length ? output : entries;
    return own.length === 1 && (own[0].trace.join("") + own[0].text).length <= table().limits.paste ? own[0] : null;
  }

  // A report may give an exception first, and its frames below.
  function withLaterFrames(entries) {
    return entries.filter((below, at) => {
      const entry = entries[at - 1];
      return !(entry?.head && !entry.frames.length && isOpen(below) && search("frame", below.trace[0]) && Object.assign(entry, { frames: below.frames, trace: below.trace }));
    });
  }

  function markSurvived(entries) {
    let [ready, wentOn, started] = [false, false, false];
    for (const entry of entries.toReversed()) {
      const { trace, fatal, mark, level, isSetup } = entry;
      const [text, whole] = [trace.slice(0, 1), trace].map((lines) => [...lines, shapeOf(entry)].join(" "));
      if ((ready || wentOn || started) && search("death", text)) ready = wentOn = started = false;
      ready = ready ? !search("start", text) : search("ready", text);
      const [aside, ofRequest] = [fatal && search("aside", whole), fatal && search("request", `${whole} ${mark}`)];
      entry.survived = decide("is_survived", { ready, aside, went_on: wentOn || (started && !isSetup), tolerated: mark && level !== "info" && search("tolerated", text), fatal, of_request: ofRequest });
      wentOn ||= search("progress", text);
      started ||= mark && search("start", text);
    }
  }

  // An error that one process quotes from another is an entry of its own, unless the log holds the original.
  function withRelayed(entries) {
    const start = (text) => text.slice(0, table().limits.relayed);
    const seen = new Set(entries.filter(({ head }) => head).flatMap(({ lines, head }) => [0, head.length].map((at) => start(lines.join(" ").slice(at).trim()))));
    return entries.flatMap((entry) => {
      const [quoted] = ((entry.head || !entry.mark || entries.length === 1) && search("relayed", entry.lines.join(" "))) || [];
      if (!quoted) return [entry];
      const own = seen.has(start(quoted)) ? [] : [{ ...newEntry("error", entry.mark, true), lines: [quoted], survived: entry.survived }];
      return [...own, { ...entry, lines: [entry.lines.join(" ").replace(quoted, "")] }];
    });
  }

  const versionKey = (version) => (version.split(/(?<=\d)\.?[a-z+]/)[0].match(/\d{1,9}/g) ?? []).map(Number);
  const distinct = (items, key) => gatetables.grouped(items, key).map(([first]) => first);

  return {
    table,
    compiled,
    search,
    findAll,
    wordsOf,
    decide,
    passing,
    compare,
    entriesOf,
    pastedIn,
    distinct,
    sortedBy: (items, key) => items.map((item) => [key(item), item]).sort(([a], [b]) => compare(a, b)).map(([, item]) => item),
    spaced: (text) => ` ${wordsOf(text).join(" ")} `,
    versionKey,
    isBefore: (version, release) => versionKey(version ?? "").length > 1 && compare(versionKey(version), versionKey(release)) < 0,
    overlap: ([start, stop], [otherStart, otherStop]) => start < otherStop && otherStart < stop,
    sentence: (name, value) => table().words[name].replace("{}", () => value),
  };
})();

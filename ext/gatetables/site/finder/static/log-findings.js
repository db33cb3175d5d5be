// A whole log's findings, the failure first, as `answers/why/explaining.py` and `diagnosis.py` give them.
"use strict";

(() => {
  const { logs, unique } = gatetables;
  const { table, decide, filled, wordsOf, overlap, compare, sortedBy, sentence } = logs;
  const basename = (path) => path.split("/").at(-1);
  const isCut = ({ lines }) => Boolean(!lines.length || logs.search("bare", lines[0]));

  // The part of an entry that a finding repeats.
  function quoted({ lines, trace, fatal }, seen, span) {
    const start = lines.slice(0, lines.findIndex((line) => !logs.search("unfinished", line)) + 1 || undefined).join(" ");
    const opening = start || trace.findLast((line) => logs.search("source_line", line)) || trace.at(-1);
    if (fatal && seen && opening.includes(seen)) return opening;
    let count = 0;
    const own = span && lines.filter((line) => overlap([count, (count += wordsOf(line).length)], span)).join(" ");
    return own || (seen && !opening.includes(seen) && lines.find((line) => line.includes(seen))) || opening;
  }

  class Explanation {
    constructor(facts, entry, mentions, traced, pasted) {
      const known = mentions.filter(({ cause }) => decide("is_heeded", { level: entry.level, pasted, written: cause.severity }));
      const engines = facts.engine ? facts.related : Object.keys(table().engines);
      const frames = logs.framed(entry.places, engines, facts.versions);
      const [lead, listed] = logs.splitReasons(entry.text);
      Object.assign(this, { facts, entry, known, engines, lead, pasted, frames, frame: frames[0], layer: logs.layerOf(entry, frames) });
      this.symptomatic = decide("may_have_symptom", { ...entry, pasted });
      this.raisedHere = Boolean(this.frame && entry.places.at(-1).path.endsWith(this.frame.path) && this.frame.path.startsWith(logs.search("module", entry.head)?.[1] ?? ""));
      const nearest = listed.filter((reason) => reason.nearest).map((reason) => reason.text).join(" ");
      this.likelyLayer = this.layer ?? logs.layerIn(logs.saysOf(entry).slice(0, table().limits.opening));
      this.mentions = logs.fitting(known.filter(({ span }) => !listed.length || span[0] < wordsOf(lead).length), entry, facts, this.likelyLayer, nearest);
      this.traces = traced ? this.trace(pasted) : [];
      const engine = facts.engine ?? this.traces[0]?.engine;
      this.reasons = listed.map((reason) => ({ ...reason, gate: engine && logs.kernelNamed(engine, reason.kernel) }));
    }

    trace(pasted) {
      const { entry } = this;
      const start = wordsOf(entry.head).length;
      const condition = logs.search("condition", logs.saysOf(entry));
      const length = condition ? wordsOf(condition[1]).length : (pasted ? entry.words : wordsOf(entry.lines[0] ?? "")).length - start;
      const bareName = entry.places.slice(entry.frames.length).find(({ path }) => !path.includes("/"))?.path;
      const passage = { words: wordsOf(this.lead).slice(0, table().limits.passage), start, length, alone: decide("is_whole_message", { ...entry, pasted }), path: this.raisedHere ? this.frame.path : bareName };
      const every = this.engines.flatMap((engine) => logs.tracesIn(engine, passage));
      const rank = ({ score, engine }) => [...score, engine === this.facts.engine];
      const best = every.filter((one) => !every.some((other) => overlap(one.span, other.span) && compare(rank(other), rank(one)) > 0));
      return sortedBy(best.filter((one) => this.agreesWithLog(one)), ({ span }) => [span[0]]);
    }

    agreesWithLog(trace) {
      const { entry, facts } = this;
      const files = this.places(trace).map(({ path }) => basename(path));
      const stated = entry.places[entry.frames.length];
      const caller = entry.frames.findLast(({ path }) => !logs.search("relay", path))?.path ?? "";
      const known = { named: trace.named, sure: trace.sure, whole: trace.share === 1, has_frames: entry.frames.length, engine_indexed: table().engines[facts.engine]?.indexed };
      const shown = trace.sure || !entry.frames.length ? facts.text : `${logs.stackOf(entry)} ${entry.text}`.toLowerCase();
      return decide("agrees", {
        ...known,
        has_frames: known.has_frames && !logs.search("validator", caller),
        possible: decide("may_be_source", { ...known, is_borrowed: logs.search("borrowed", logs.saysOf(entry)) || (files[0].endsWith(".py") && logs.search("compiled_check", entry.lines[0] ?? "")), in_log: [null, trace.engine].includes(facts.engine) || shown.includes(trace.engine) }),
        stated: stated && (files.includes(basename(stated.path)) ? "same" : "other"),
        is_message: entry.level || this.pasted,
        python: files[0].endsWith(".py"),
        called_directly: trace.words >= table().thresholds.direct && !logs.search("unindexed", caller),
      });
    }

    places(trace) {
      const onAmd = this.facts.vendor === "amd";
      const [every, stated] = [logs.indexed(trace, this.facts.versions[trace.engine], this.frame), this.entry.places[this.entry.frames.length]];
      const named = every.filter(({ path }) => stated && basename(path) === basename(stated.path));
      return sortedBy(named.length ? named : every, ({ path, kind }) => [Boolean(logs.search("other_device", path)), Boolean(logs.search("amd_file", path)) !== onAmd, Boolean(this.likelyLayer && kind.layer) && kind.layer !== this.likelyLayer]);
    }

    reading(place) {
      const ruledOut = this.mentions.length ? [] : this.known.filter(({ cause }) => this.engines.includes(cause.engine));
      const byGpu = ruledOut.every(({ cause }) => cause.arches?.every((arch) => !this.facts.arches.includes(arch)));
      const unfitting = ruledOut.length > 0 && (byGpu && this.facts.arches.length ? "gpu" : "log");
      return logs.readingOf(this.facts, this.entry, place, [...this.frames, ...logs.framed(this.entry.context, this.engines, this.facts.versions)], unfitting, this.symptomatic);
    }

    severity(isError) {
      return decide("severity", { ...this.entry, is_error: isError });
    }

    standing(known) {
      return decide("standing", { ...known, foreign: !this.engines.includes(known.engine), fatal: this.entry.fatal || this.pasted });
    }

    * findings() {
      const { entry: { level, fatal, head, places, announces }, pasted, frame } = this;
      const own = this.mentions.filter(({ cause }) => this.engines.includes(cause.engine));
      yield* own.map((mention) => this.written(mention));
      const written = table().gravestFirst.find((severity) => own.some(({ cause }) => cause.severity === severity));
      let free = this.traces.filter((trace) => !own.some(({ span }) => overlap(trace.span, span)));
      const isSettled = decide("is_settled", { written, fatal });
      if (level) free = isSettled ? [] : free.filter(({ span }) => overlap(span, free[0].span));
      for (const trace of free) yield* this.places(trace).map((place) => this.read(place, trace.sure ? "sure" : "unsure", place.raises || head || places.length, trace.span));
      if (isSettled) return;
      const { family } = this.symptomatic ? this.reading(frame) : {};
      if (!free.length && decide("is_read", { level, pasted, written, family, announces })) yield this.read(frame, frame && (this.raisedHere ? "sure" : "called"), true);
      if (!own.length && family !== "specific") yield* this.mentions.filter(({ cause }) => cause.severity === "error").map((mention) => this.written(mention));
    }

    written({ cause: written, wording, span }) {
      const { engine, gate, url, cause, fixed_in: fixedIn } = written;
      const { engines } = table();
      const trace = this.traces.find((one) => engines[one.engine].title === (written.printed_by ?? engines[engine].title) && overlap(one.span, span));
      const upgrade = fixedIn && sentence(this.facts.versions[engine] ? "upgrade" : "upgrade_if", `${engines[engine].title} ${fixedIn}`);
      const found = trace ? this.places(trace)[0] : this.engines.includes(engine) && this.frame;
      const place = found ? { ...found, goneSince: written.until && found.goneSince } : undefined;
      const mayChange = written.detour || logs.search("placeholder", written.fix) || logs.stackOf(this.entry) || this.facts.spokenFrames;
      const fix = mayChange ? this.reading(place).fitted(written.fix, written.detour) : written.fix; // a reading tries every symptom
      return {
        engine, wording, cause, gate, url, place, written,
        severity: this.severity(written.severity !== "warning"),
        fix: [upgrade, fix].filter(Boolean).join(" "),
        reasons: this.reasons,
        standing: this.standing({ written: written.severity, engine }),
        identity: [engine, cause, written.fix],
        selects: gate,
        layer: this.layer ?? written.layer,
      };
    }

    read(place, origin, isError, span) {
      const { entry } = this;
      const { engine, symptom, family, worded, seen, isRouted } = this.reading(place);
      const isSpecific = family === "specific";
      const severity = this.severity(decide("is_failure", { ...entry, raises: isError, family, is_note: span && entry.mark && !logs.search("admission", entry.text) }));
      const wording = (this.reasons.length ? this.lead : quoted(entry, seen, span)).trim().replace(/\s+/g, " ").slice(0, table().limits.quote);
      const [cause, fix] = worded(severity === "error", origin);
      const [gate, where] = place ? [logs.coveringGate(place), [place.engine, place.path, place.line]] : [null, wording];
      return {
        engine, severity, wording, cause, fix, gate, place,
        url: symptom?.url,
        reasons: this.reasons,
        standing: this.standing({ engine, family, placed: place, written: isCut(entry) && !isSpecific ? "consequence" : null }),
        identity: isSpecific ? [symptom.cause, span && where] : where,
        selects: isRouted && (gate || place?.kind.selects),
        layer: this.layer ?? place?.kind.layer,
      };
    }
  }

  // What the log shows about the fix's own advice, as `notes.py` says it.
  function* notes(facts, { fix, selects, layer }) {
    const { engines, patterns, words } = table();
    const { title, lateOptions, choosers } = engines[facts.engine];
    const asked = fix.replace(logs.compiled(patterns.left_unset, "g"), "");
    const isUsed = (text) => Object.entries(logs.inputsOf(facts.engine, text)).some(([name, value]) => facts.inputs[name] === value);
    const used = logs.findAll("advised", asked).map(([, text]) => text).find(isUsed);
    if (used) yield sentence("in_use", used);
    for (const { input, option } of choosers.filter((chooser) => selects && chooser.layer === layer)) {
      if (facts.inputs[input] && !fix.includes(option)) yield sentence("forced", `${option} ${facts.inputs[input]}`);
    }
    for (const [option, late] of Object.entries(lateOptions)) {
      if (asked.includes(`\`${option}`) && logs.isBefore(facts.versions[facts.engine], late.since)) yield filled(words.late, { engine: title, option, ...late });
    }
    if (asked.toLowerCase().includes(`upgrade ${title}`.toLowerCase()) && logs.settingOf(facts).age === "newest") yield sentence("newest", title);
  }

  const withNotes = (facts, finding) => (facts.engine ? { ...finding, fix: [finding.fix, ...notes(facts, finding)].join(" ") } : finding);

  function worthTracing(entries, mentioned) {
    const { traced, least, passage } = table().limits;
    const errors = entries.filter(({ level, survived }) => level === "error" && !survived);
    const others = entries.filter(({ level }) => level !== "info").reverse();
    let room = traced;
    return new Set(unique([...errors.slice(0, 1), ...errors.slice(-1), ...mentioned, ...errors, ...others]).filter(({ words }) => {
      const fits = room > 0;
      room -= Math.min(Math.max(words.length, least), passage);
      return fits;
    }));
  }

  function ranked(facts, explained) {
    const { order, standings, engines, limits } = table();
    const every = explained.flatMap((one, position) => [...one.findings()].map((finding) => ({ ...finding, position, level: one.entry.level, fatal: one.entry.fatal, lines: one.entry.lines, words: one.entry.words })));
    const ordered = sortedBy(every, ({ severity, standing, level, fatal, lines, position, written, wording, words, engine }) => {
      const measures = {
        is_warning: severity === "warning",
        is_cut: isCut({ lines }) && standing !== "known",
        standing: standings.indexOf(standing),
        is_only_logged: !(written || fatal),
        is_unstated: level !== "error",
        position,
        vagueness: written ? -Math.min(wordsOf(wording).join("").length, words.join("").length) : 0,
        engine: Math.max(Object.keys(engines).indexOf(engine), 0),
        rarity: written && !facts.arches.length ? -(written.arches?.length || gatetables.catalog().arch.size) : 0,
      };
      return order.map((name) => measures[name]);
    });
    const findings = logs.distinct(ordered, ({ identity }) => identity);
    const errors = findings.filter(({ severity, standing }) => severity === "error" && standing !== "consequence");
    const isKnown = ({ standing }) => standing !== "unknown";
    const all = { any_known: findings.some(isKnown), any_error: errors.length, known_error: errors.some(isKnown) };
    const shown = findings.filter(({ severity, standing }) => decide("is_shown", { ...all, standing, fails: severity === "error" }));
    const first = unique(shown.map(({ wording }) => wording)).slice(0, limits.messages);
    return shown.filter(({ wording }) => first.includes(wording));
  }

  logs.diagnose = (text, stated, fallback) => {
    const log = logs.cleaned(text);
    const entries = logs.entriesOf(log);
    const facts = logs.readFacts(log, entries, stated, fallback);
    const pasted = logs.pastedIn(entries);
    const mentions = logs.causesIn(entries, pasted);
    const traced = worthTracing(entries, mentions.keys());
    const explained = entries.filter((entry) => traced.has(entry) || mentions.has(entry)).map((entry) => new Explanation(facts, entry, mentions.get(entry) ?? [], traced.has(entry), entry === pasted));
    const findings = ranked(facts, explained);
    const failure = findings.find(({ severity }) => severity === "error");
    const deployments = logs.knownDeployments(facts, failure?.layer, "", failure?.selects ? undefined : facts.driver);
    if (failure) findings[0] = logs.withWaysOut(failure, deployments, facts);
    const issues = logs.distinct(logs.knownIssues(deployments, facts), ({ cause, fix }) => [cause, fix]);
    return { facts, findings: [...findings.map((finding) => withNotes(facts, finding)), ...issues], unfitting: explained.filter((one) => !one.mentions.length && failure?.standing !== "known").flatMap((one) => one.known) };
  };
})();

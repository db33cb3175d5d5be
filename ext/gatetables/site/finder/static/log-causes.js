// The written causes of an entry's message, as `answers/why/causes.py` and `reasons.py` find them.
"use strict";

(() => {
  const { logs } = gatetables;
  const { table, search, findAll, wordsOf, spaced, compare, versionKey, overlap } = logs;

  // The words over which the pieces follow each other closely, each starting and ending with a word.
  function spanOf([first, ...rest], words) {
    const [letters, boundaries] = [words.join(""), new Map([[0, 0]])];
    words.reduce((offset, word, index) => boundaries.set(offset + word.length, index + 1) && offset + word.length, 0);
    function* starts(piece, low, high) {
      const part = letters.slice(low, high + piece.length);
      for (let at = part.indexOf(piece); at >= 0; at = part.indexOf(piece, at + 1)) {
        if (boundaries.has(low + at) && boundaries.has(low + at + piece.length)) yield low + at;
      }
    }
    const after = (ends, piece) => gatetables.unique(ends.flatMap((end) => [...starts(piece, end, end + table().limits.gap)].map((start) => start + piece.length)));
    for (const start of starts(first, 0, letters.length)) {
      const ends = rest.reduce(after, [start + first.length]);
      if (ends.length) return [boundaries.get(start), boundaries.get(Math.min(...ends))];
    }
    return null;
  }

  function mentionsIn(entries) {
    const texts = entries.map((entry) => ({ entry, trace: wordsOf(entry.trace.join(" ")) })).map((one) => ({ ...one, letters: one.trace.join("") + one.entry.words.join("") }));
    const found = new Map();
    for (const cause of table().causes) {
      for (const [index, pieces] of cause.pieces.entries()) {
        const longest = pieces.reduce((a, b) => (b.length > a.length ? b : a));
        for (const { entry, trace } of texts.filter(({ letters }) => letters.includes(longest)).slice(-table().limits.repeats)) {
          const [span, own] = [spanOf(pieces, entry.words) ?? (spanOf(pieces, trace) && [0, 0]), found.get(entry) ?? []];
          if (span && own.at(-1)?.cause !== cause) found.set(entry, [...own, { cause, wording: cause.text[index], span }]);
        }
      }
    }
    return found;
  }

  // The causes of which a short paste is itself a part, or which start with all that is left of an exception.
  function excerptsOf(entry, pasted) {
    const words = wordsOf(entry.text.split(": ").at(-1));
    if (words.join("").length < table().limits.excerpt || gatetables.unique(words).filter((word) => !table().common.includes(word)).length < 2) return [];
    const mentions = table().causes.map((cause) => ({ cause, wording: cause.text.find((text) => `^${spaced(text)}`.includes(`${pasted ? "" : "^"} ${words.join(" ")}`)), span: [0, entry.words.length] }));
    return mentions.filter(({ wording }) => wording);
  }

  // Those that the log allows. One that the log bears out displaces its engine's general causes of the same text.
  function fitting(mentions, entry, facts, layer, reasons) {
    const ofVendor = [...gatetables.catalog().arch.values()].filter(({ vendor }) => vendor === facts.vendor).map(({ name }) => name);
    const scene = { words: facts.text + spaced([...entry.trace, entry.text, "format", ...facts.formats].join(" ")), reasons: spaced(reasons), layer: layer ?? "", setting: logs.settingWords(Object.entries(logs.settingOf(facts))), arches: (facts.arches.length ? facts.arches : ofVendor).join(" ") };
    const isOlder = ({ engine, fixed_in: fixedIn }) => (fixedIn && facts.versions[engine] ? compare(versionKey(facts.versions[engine]), versionKey(fixedIn)) < 0 : null);
    const kept = mentions.filter(({ cause }) => isOlder(cause) !== false && logs.passing(cause.tests, scene));
    const special = kept.filter(({ cause }) => logs.decide("is_borne_out", { has_phrases: cause.hasPhrases, same_layer: cause.layer && layer, too_old: isOlder(cause), gpu_in_doubt: cause.arches && !facts.arches.length }));
    return kept.filter((one) => special.includes(one) || !special.some((other) => other.cause.engine === one.cause.engine && overlap(other.span, one.span)));
  }

  // The message before its list of kernels, and the list.
  function splitReasons(text) {
    const start = search("reasons", text);
    const end = start ? start.index + start[0].length : text.length;
    const listed = (name) => [...new Map(findAll(name, text.slice(end)).map(([, kernel, own]) => [kernel, own]))];
    const count = (own) => own.split(",").length + 100 * Boolean(search("other_kind", own));
    const backends = listed("backend");
    const reasons = backends.length
      ? backends.map(([kernel, own]) => ({ kernel, text: own, nearest: backends.every(([, other]) => count(own) <= count(other)) }))
      : listed("kernel").map(([kernel, own]) => ({ kernel, text: own.replace(/^[ .-]+|[ .-]+$/g, ""), nearest: true }));
    return reasons.length ? [text.slice(0, end), reasons] : [text, []];
  }

  // The causes of a whole text, whatever the deployment.
  function causesIn(entries, pasted) {
    const found = mentionsIn(entries);
    const first = pasted ?? entries.find(({ head, frames }) => head && !frames.length);
    const excerpts = first && !found.has(first) ? excerptsOf(first, pasted) : [];
    return excerpts.length ? found.set(first, excerpts) : found;
  }

  Object.assign(logs, { causesIn, fitting, splitReasons });
})();

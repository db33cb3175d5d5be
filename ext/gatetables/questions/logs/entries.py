"""A log's lines as entries: each is one message, without the prefixes of its lines, with the traceback before it."""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Literal, NamedTuple

from gatetables.questions.logs.patterns import LEVELS, LIMITS, UNNAMED, Level, compiled, pattern
from gatetables.questions.logs.words import overlap, without_digits, words_of

_ZEROS = str.maketrans("123456789", "0" * 9)


class Frame(NamedTuple):
    path: str
    line: int | None
    function: str


@dataclass(eq=False)
class Entry:
    level: Level  # if the log says
    mark: str  # the part of its prefix that all its lines share
    lines: list[str] = field(default_factory=list)
    trace: list[str] = field(default_factory=list)  # the traceback's lines
    frames: list[Frame] = field(default_factory=list)  # outermost first
    context: list[Frame] = field(default_factory=list)  # those of the exception whose output this is a line of
    head: str = ""  # what stands before the message, up to the exception's name
    fatal: bool = False  # it was raised, or stopped a program, and was not merely logged
    survived: bool = False  # the engine went on after it
    is_setup: bool = False  # a command or a description, and no output
    announces: bool = False  # a traceback follows in the same message
    dumping: bool = False  # the stack of the thread that crashed follows, innermost first

    @property
    def text(self) -> str:
        return " ".join(self.lines)

    @cached_property
    def shape(self) -> str:
        """Its text. A running engine repeats a few lines with other numbers, so those count only in an error."""
        return self.text if self.level == "error" else without_digits(self.text)

    @property
    def is_open_traceback(self) -> bool:
        return bool(self.trace and not self.lines)

    @property
    def is_cut(self) -> bool:
        """It shows a failure, but not which."""
        return self.is_open_traceback or bool(pattern("bare").search(self.lines[0]))

    @cached_property
    def named(self) -> Frame | None:
        """The line of compiled code that the message names."""
        found = pattern("compiled_frame").search(self.text)
        return _frame(found[1], found[2], "") if found else None

    @property
    def places(self) -> list[Frame]:
        return [*self.frames, *filter(None, [self.named])]

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.text)

    @property
    def says(self) -> str:
        """The start of the message, from an exception's name on. One without a message is followed by its statement."""
        start = found.start() if (found := pattern("exception").search(self.head)) else 0
        source = [*filter(pattern("source_line").match, self.trace)][-2:] if self.text == self.head else []
        name = (f"{name}:" for name, text in UNNAMED.items() if not self.head and compiled(text).match(self.text))
        return " ".join([*name, self.text[start:], *source, *filter(None, [self.text[:start]])])[: LIMITS["says"]]

    @property
    def innermost(self) -> str:
        """The end of the traceback, without the frames that only pass a call on."""
        frames = [f"{f.path} {f.function}" for f in self.frames or self.context if not pattern("relay").search(f.path)]
        return "\n".join([*frames[-LIMITS["frames"] :], *self.trace[-LIMITS["frames"] :]])

    @property
    def stack(self) -> str:
        called = (f"{frame.path} {frame.function}" for frame in self.context)
        return "\n".join([*called, *self.trace][-LIMITS["stack"] :])

    @property
    def opening(self) -> str:
        """Its lines up to the first that can end a message."""
        last = next((n for n, line in enumerate(self.lines) if not pattern("unfinished").search(line)), len(self.lines))
        statements = filter(pattern("source_line").match, reversed(self.trace))  # of a traceback that is cut
        return " ".join(self.lines[: last + 1]) or next(statements, self.trace[-1])

    def quoted(self, seen: str, span: range) -> str:
        """The part that a finding repeats: where a symptom was `seen`, or where these of its words stand."""
        if self.fatal and seen and seen in self.opening:
            return self.opening
        bounds = pairwise(accumulate((len(words_of(line)) for line in self.lines), initial=0))
        lines = " ".join(line for line, own in zip(self.lines, bounds, strict=True) if overlap(range(*own), span))
        return lines or next(
            (line for line in self.lines if seen and seen not in self.opening and seen in line), self.opening
        )


def entries_of(log: str) -> list[Entry]:
    """`log` is cleaned. The lines of several processes may alternate. Of equal entries, the first is kept."""
    entries: list[Entry] = []
    latest: dict[str, Entry] = {}  # by process
    prefix_of, process, lines = pattern("prefix"), "", ["", "", *log.split("\n")]
    for earlier, before, line in zip(lines, lines[1:], lines[2:], strict=False):
        prefix = found[0] if (found := prefix_of.match(line)) else ""
        if not (body := line[len(prefix) :].strip()):
            continue
        level, mark, tag = _read_prefix(prefix)
        process = tag or process
        if body[0] in "`<#" and pattern("fence").match(body):
            latest.clear()
            continue
        if not (before or prefix) and process in latest and latest[process].lines and prefix_of.findall(earlier)[0]:
            del latest[process]  # a bare paragraph after a logged message is no part of it
        if process in latest and latest[process].fatal and _take_dump(latest[process], body):
            continue
        entry = _take(latest.get(process), level, mark, body)
        if entry is not latest.get(process):
            entries.append(entry)
            latest[process] = entry
    entries = _with_later_frames(entries)
    _mark_survived(entries)
    distinct: dict[tuple[object, ...], Entry] = {}
    for entry in entries:
        distinct.setdefault((entry.level, entry.shape, entry.survived, *entry.frames[-1:]), entry)
    return [*_with_relayed([*distinct.values()])]


def pasted_in(entries: list[Entry]) -> Entry | None:
    """A short message that stands alone, or beside nothing but its setup."""
    own = [entry for entry in entries if not entry.is_setup] or entries
    return own[0] if len(own) == 1 and len("".join(own[0].trace) + own[0].text) <= LIMITS["paste"] else None


def _with_later_frames(entries: list[Entry]) -> list[Entry]:
    """A report may give an exception first, and its frames below."""
    taken = set()
    for entry, below in pairwise(entries):
        if entry.head and not entry.frames and below.is_open_traceback and pattern("frame").search(below.trace[0]):
            entry.frames, entry.trace = below.frames, below.trace
            taken.add(below)
    return [entry for entry in entries if entry not in taken]


def _with_relayed(entries: list[Entry]) -> Iterator[Entry]:
    """An error that one process quotes from another is an entry of its own, unless the log holds the original."""
    raised = (entry.text[start:].strip() for entry in entries if entry.head for start in (0, len(entry.head)))
    seen = {text[: LIMITS["relayed"]] for text in raised}
    for entry in entries:
        if (entry.head or not entry.mark or len(entries) == 1) and (quoted := pattern("relayed").search(entry.text)):
            entry.lines = [entry.text.replace(quoted[0], "", 1)]
            if quoted[0][: LIMITS["relayed"]] not in seen:
                yield Entry("error", entry.mark, [quoted[0]], fatal=True, survived=entry.survived)
        yield entry


@lru_cache(maxsize=4096)
def _holds(name: str, text: str) -> bool:
    """A running engine repeats a few lines, which are alike but for their digits."""
    return bool(pattern(name).search(text))


@lru_cache(maxsize=1024)
def _read_prefix(prefix: str) -> tuple[Level, str, str]:
    """Its level, its mark and its process."""
    letters, stamp, process = (m[0] if (m := pattern(n).search(prefix)) else "" for n in ("level", "stamp", "process"))
    level = LEVELS.get(letters[:1])
    return level, (level or "") + stamp, process


def starts_traceback(*, is_open: bool, has_heading: bool, has_frames: bool) -> bool:
    return has_heading or (has_frames and not is_open)


def role_of_line(
    *, is_open: bool, in_trace: bool, raised: bool, quoted: bool, fails: bool, continues: bool
) -> Literal["trace", "end", "failure", "rest", "new"]:
    """A line adds to a traceback or is its `end`, starts a `failure` or a `new` entry, or is the `rest` of one."""
    if is_open:
        return "end" if raised or (fails and not in_trace) else "trace"
    if (raised and not quoted) or fails:
        return "failure"
    return "rest" if continues else "new"


def may_continue(*, is_full: bool, level: Level, has_marks: bool, is_alike: bool) -> bool:
    """A bare line after a warning or an error is its wrapped rest. Otherwise output stands apart from the setup."""
    return not is_full and (level in ("warning", "error") or (is_alike and not has_marks))


def is_survived(*, ready: bool, aside: bool, went_on: bool, tolerated: bool, fatal: bool, of_request: bool) -> bool:
    """Unless the engine became `ready`, only what it merely logged, or told one client, can be seen to be harmless."""
    return ready or aside or (went_on and of_request) or (not fatal and (went_on or tolerated))


def _take_dump(entry: Entry, line: str) -> bool:
    """Whether the line is of the stacks that Python prints after a crash. Only the crashed thread's counts."""
    if heading := pattern("dump").match(line):
        entry.dumping = bool(heading[1])
    elif entry.is_open_traceback or not pattern("dumped_frame").match(line):
        return False
    elif entry.dumping and len(entry.frames) < LIMITS["stack"]:
        entry.trace.insert(0, line)
        entry.frames[:0] = [_frame(*found.groups("")) for found in pattern("frame").finditer(line)]
    return True


def _take(latest: Entry | None, level: Level, mark: str, line: str) -> Entry:
    """Adds a line to its process's latest entry, or to a new one."""
    fresh = Entry(level, mark, is_setup=not mark and _holds("setup", line.translate(_ZEROS)))
    is_its_end = latest and latest.is_open_traceback and not latest.mark and level == "error"  # pasted with no prefixes
    is_next = latest and (
        pattern("own_stamp").match(mark) if latest.head else not latest.fatal and pattern("function").match(line)
    )
    entry = latest if latest and not is_next and (mark in ("", latest.mark) or is_its_end) else fresh
    frames = [*pattern("frame").finditer(line)] if "File " in line else []
    heading = "raceback" in line and bool(pattern("traceback").search(line))
    body = line[frames[-1].end() :] if frames else "" if heading else line  # a log may have lost its line breaks
    if starts_traceback(is_open=entry.is_open_traceback, has_heading=heading, has_frames=bool(frames)):
        entry.announces = bool(heading and mark and not (entry.head or entry.trace))
        entry = Entry(level or "error", mark, fatal=True)
    in_trace = bool(frames or heading)
    raised = pattern("exception").search(body) if _holds("exception_sign", zeroed := body.translate(_ZEROS)) else None
    role = role_of_line(
        is_open=in_trace or entry.is_open_traceback,
        in_trace=in_trace,
        raised=bool(raised),
        quoted=bool(raised and mark and raised.start()),  # a logged line may only quote an exception
        fails=level != "info" and _holds("failure", zeroed),
        continues=may_continue(
            is_full=len(entry.lines) >= LIMITS["lines"],
            level=entry.level,
            has_marks=bool(mark or entry.mark),
            is_alike=fresh.is_setup == entry.is_setup,
        ),
    )
    entry.trace += [line] if in_trace or role == "trace" else []
    entry.frames += [_frame(*found.groups("")) for found in frames]
    if role in ("failure", "new"):
        context = [] if raised else entry.frames or entry.context
        entry = Entry(level or "error", mark, context=context, fatal=True) if role == "failure" else fresh
    if role == "failure" and latest and not latest.level:
        entry.trace = [*filter(pattern("short_frame").match, latest.lines[-LIMITS["short_frames"] :])]
        entry.frames = [_frame(*pattern("short_frame").findall(one)[0]) for one in entry.trace]
    if raised and role in ("failure", "end"):
        entry.head = body[: raised.end()]
    entry.lines += [] if role == "trace" else [body]
    return entry


def _frame(path: str, line: str, function: str) -> Frame:
    return Frame(posixpath.normpath(path.replace("\\", "/")), int(line) if line else None, function)


def _mark_survived(entries: list[Entry]) -> None:
    """By what follows each. What libraries print as they are imported comes before the engine's own start."""
    ready = went_on = started = False
    for entry in reversed(entries):
        text = " ".join([*entry.trace[:1], entry.shape])
        whole = " ".join([*entry.trace, entry.shape]) if entry.fatal else ""
        if (ready or went_on or started) and _holds("death", text):
            ready = went_on = started = False
        ready = not _holds("start", text) if ready else _holds("ready", text)
        entry.survived = is_survived(
            ready=ready,
            aside=entry.fatal and _holds("aside", whole),
            went_on=went_on or (started and not entry.is_setup),
            tolerated=bool(entry.mark) and entry.level != "info" and _holds("tolerated", text),
            fatal=entry.fatal,
            of_request=entry.fatal and _holds("request", f"{whole} {entry.mark}"),
        )
        went_on, started = went_on or _holds("progress", text), started or (bool(entry.mark) and _holds("start", text))

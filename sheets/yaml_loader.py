"""Chooses the YAML parser: libyaml, or where that is missing, as in a browser, PyYAML's own made to agree with it."""

# mypy: allow-untyped-calls

import re
from typing import cast

import yaml
from yaml.scanner import ScannerError

_BREAKS = "\r\n\x85\u2028\u2029"
_SPACE = f"\0 \t{_BREAKS}"  # the reader ends the text with \0
_BLANKS = re.compile(r"[ \t]*")
_SPACES = re.compile(" *")
_DOCUMENT_MARK = re.compile(rf"(---|\.\.\.)[{_SPACE}]")
_WORD = re.compile(f"(?:[^{_SPACE}:]+|:(?![{_SPACE}]))*+")
_WORD_IN_BRACKETS = re.compile(rf"(?:[^{_SPACE}:,\[\]{{}}]+|:(?![{_SPACE},?\[\]{{}}]))*+")
_LONG_TEXT_OPTIONS = re.compile(r"(?:[+-][1-9]?|[1-9][+-]?)?[ \t]*")
_DIRECTIVE = re.compile(rf"%(?:YAML[ \t]+1\.[12]|TAG[ \t]+!([\w-]*!)?[ \t]+[^{_SPACE}]+)[ \t]*")


class PythonLoader(yaml.BaseLoader):
    """Each public method replaces a step in which PyYAML differs from libyaml. It reads text or bytes, not files."""

    def scan_to_next_token(self) -> None:
        """A tab is as good as a space, except where it would indent."""
        super().scan_to_next_token()
        while self.peek() == "\t" and (self.flow_level or not self.allow_simple_key):
            self._take(_BLANKS)
            super().scan_to_next_token()

    def scan_plain(self) -> yaml.ScalarToken:
        """Text without quotes may hold tabs, and a question mark even within brackets."""
        start = end = self.get_mark()
        parts, gap = list[str](), ""
        while word := self._take(_WORD_IN_BRACKETS if self.flow_level else _WORD):
            parts += gap, word
            end, self.allow_simple_key = self.get_mark(), False
            gap = self._gap_between_words(start)
            is_outdented = not self.flow_level and self.column <= self.indent
            if not gap or is_outdented or self.peek() == "#" or (not self.column and self._sees(_DOCUMENT_MARK)):
                break
        if self.flow_level and self.peek() == ":" and self.peek(1) in ",?[]{}":
            raise self._error("found unexpected ':'", start)
        return yaml.ScalarToken("".join(parts), True, start, end)

    def _gap_between_words(self, start: yaml.Mark) -> str:
        blanks = self._take(_BLANKS)
        breaks = []
        while self.peek() in _BREAKS:
            breaks.append(self.scan_line_break())
            self.allow_simple_key = True
            self._take(_SPACES)
            if self.column <= self.indent:
                self._refuse_tab(start)
            self._take(_BLANKS)
        # One line break stands for a space, and each further one for itself.
        return ("".join(breaks).removeprefix("\n") or " ") if breaks else blanks

    def scan_block_scalar_indicators(self, start_mark: yaml.Mark) -> tuple[bool | None, int | None]:
        """A tab or a comment may follow the | or > that starts a long text."""
        options = self._take(_LONG_TEXT_OPTIONS)
        indent = options.strip("+- \t")
        return True if "+" in options else False if "-" in options else None, int(indent) if indent else None

    def scan_block_scalar_indentation(self) -> tuple[list[str], int, yaml.Mark]:
        """A tab may not indent the first line of a long text."""
        found = super().scan_block_scalar_indentation()
        self._refuse_tab()
        return found

    def scan_block_scalar_breaks(self, indent: int) -> tuple[list[str], yaml.Mark]:
        """A tab may not indent its later lines either."""
        found = super().scan_block_scalar_breaks(indent)
        if self.column < indent:
            self._refuse_tab()
        return found

    def scan_flow_scalar(self, style: str) -> yaml.ScalarToken:
        """A backslash and a number must make a real character, which half of an emoji is not."""
        start = self.get_mark()
        try:
            token: yaml.ScalarToken = super().scan_flow_scalar(style)
            token.value.encode()
        except (ValueError, OverflowError):
            raise self._error("found invalid Unicode character escape code", start) from None
        return token

    def scan_directive(self) -> yaml.DirectiveToken:
        """A line that starts with % is a mistake, unless it is one of YAML's own two, which change nothing for us."""
        start = self.get_mark()
        if not self._take(_DIRECTIVE):
            self.forward()
            self.scan_directive_name(start)
            raise self._error("found unknown directive name", start)
        self.scan_directive_ignored_line(start)
        return yaml.DirectiveToken("", None, start, self.get_mark())

    def fetch_flow_collection_end(self, token_class: type[yaml.Token]) -> None:
        """A stray ] or } closes nothing."""
        super().fetch_flow_collection_end(token_class)
        self.flow_level = max(0, self.flow_level)

    def fetch_stream_end(self) -> None:
        """The last line ends like any other, even if no line break was typed."""
        if self.column:
            self.line, self.column = self.line + 1, 0
            self.stale_possible_simple_keys()
        super().fetch_stream_end()

    def parse_flow_sequence_entry_mapping_key(self) -> yaml.Event:
        """A lone ? in a list swallows the comma after it, so that [a, ?, b] is a mistake."""
        event: yaml.Event = super().parse_flow_sequence_entry_mapping_key()
        is_empty = self.state == self.parse_flow_sequence_entry_mapping_value and event.start_mark is event.end_mark
        if is_empty and self.check_token(yaml.FlowEntryToken, yaml.ValueToken):
            self.get_token()
        return event

    def process_empty_scalar(self, mark: yaml.Mark) -> yaml.ScalarEvent:
        """Within brackets, a missing value stands at the comma or bracket that follows."""
        following = self.peek_token()
        if isinstance(following, yaml.FlowEntryToken | yaml.FlowSequenceEndToken | yaml.FlowMappingEndToken):
            mark = cast(yaml.Mark, following.start_mark)
        return super().process_empty_scalar(mark)

    def _sees(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.buffer, self.pointer)
        return found[0] if found else ""

    def _take(self, pattern: re.Pattern[str]) -> str:
        if text := self._sees(pattern):
            self.forward(len(text))
        return text

    def _refuse_tab(self, start: yaml.Mark | None = None) -> None:
        if self.peek() == "\t":
            raise self._error("found a tab character that violates indentation", start)

    def _error(self, problem: str, start: yaml.Mark | None) -> ScannerError:
        return ScannerError(None, start, problem, self.get_mark())


Loader: "type[yaml.CBaseLoader | PythonLoader]" = getattr(yaml, "CBaseLoader", PythonLoader)
"""Look this up at each use, as `yaml_loader.Loader`, so that it can be replaced at start-up."""

"""The report in the terminal."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from config.cli.reports.sections import Run, Section, facts, legend, sections, title
from games.core.words import printable

#: Where the output is a file or a pipe, no row needs wrapping.
UNWRAPPED = 200


def _plain(words: str, style: str = "") -> Text:
    """Rich would read brackets in a bare string as markup."""
    return Text(printable(words), style)


def _table(section: Section) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    first, *others = section.headings
    table.add_column(_plain(first), overflow="fold")
    for heading in others:
        table.add_column(_plain(heading), justify="right", no_wrap=True)
    for row in section.rows:
        table.add_row(*map(_plain, row))
    return table


def print_tables(run: Run) -> None:
    console = Console()
    if not console.is_terminal:
        console.width = UNWRAPPED
    console.print(_plain(title(run), "bold"))
    for name, fact in facts(run):
        console.print(_plain(f"{name}: {fact}"))
    for section in sections(run):
        console.print()
        console.print(_plain(section.title, "bold cyan"))
        console.print(_table(section))
    console.print()
    console.print(_plain(legend(run.report), "dim"))

"""`tents convert`: boards from any format into one."""

from tents.cli.output import FormatOption, OutputOption, write_boards
from tents.cli.sources import FromOption, Sources, SourcesArgument


def convert_command(
    sources: SourcesArgument,
    format: FormatOption = "text",
    output: OutputOption = None,
    source_format: FromOption = None,
) -> None:
    """Write boards in another format."""
    write_boards(Sources(sources, source_format), format, output)

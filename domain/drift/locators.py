"""How a source is named in evidence, and where a property's history may be."""

from domain.drift.registry import Property
from domain.drift.sources import AppConfigSource, AwsSource, FileSource, GitHubSource, SentrySource, Source

_INHERITED = ("path", "table", "dialect", "unit", "resource", "entry", "pattern", "default", "invert")


def locator(source: Source, column: str | None) -> str:
    if isinstance(source, SentrySource):
        return f"{source.organization}/{source.project} in {source.environment}"
    inside: list[str | None]
    if isinstance(source, AwsSource):
        where = f"{source.service} {f'{source.cluster}/' if source.service == 'ecs' else ''}{source.name}"
        inside = [source.path or source.attribute]
    elif isinstance(source, AppConfigSource):
        where = f"{source.application}/{source.environment}/{source.profile}"
        inside = [source.path or f"flag {source.flag}", source.attribute, column]
    else:
        where, inside = source.file, [source.path or source.table, column]
    if isinstance(source, GitHubSource):
        where = f"{source.repo}/{source.file}" + (f"@{source.ref}" if source.ref else "")
    return " ".join(filter(None, (where, source.resource, ".".join(filter(None, inside)), source.entry)))


def history_records(prop: Property) -> list[Source]:
    """Where history may be, best first: a deployment tells when production moved, and a commit only when Git did."""
    history = prop.history
    if isinstance(history, GitHubSource) and not history.path and not history.table and prop.sources:
        first = prop.sources[0]
        inherited = {key: getattr(first, key) for key in _INHERITED if hasattr(first, key)}
        if isinstance(first, AppConfigSource) and first.flag:
            inherited["path"] = f"$.values['{first.flag}']['{first.attribute or 'enabled'}']"
        history = history.model_copy(update={key: getattr(history, key) or value for key, value in inherited.items()})
    records = [record for record in (history, *prop.sources) if record and not isinstance(record, AwsSource)]
    return sorted(records, key=lambda record: (isinstance(record, FileSource), isinstance(record, GitHubSource)))

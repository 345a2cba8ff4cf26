"""Bringing a database up to this version's schema."""

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, func, select
from sqlalchemy.exc import SQLAlchemyError

from ..bundled import MIGRATIONS
from .engines import CannotOpen, cause_of, describe, make_engine, sqlite_file

_MIGRATION_LOCK = 0x6D616E69


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate(url: URL) -> None:
    """Apply missing revisions in one transaction. A newer database is refused untouched."""
    engine = make_engine(url, writes=True)
    try:
        with engine.begin() as connection:
            if not sqlite_file(url):
                # Nodes that start together take turns, and the later ones find nothing to do.
                connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            _upgrade(connection, describe(url))
        if sqlite_file(url):
            with engine.connect() as connection:
                # On the driver's cursor, as the mode cannot change inside a transaction.
                connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
    except SQLAlchemyError as error:
        raise CannotOpen(f"Cannot use the database {describe(url)}: {cause_of(error)}") from error
    finally:
        engine.dispose()


def _upgrade(connection: Connection, place: str) -> None:
    config = alembic_config(connection)
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise CannotOpen(
            f"The database {place} comes from a newer version of Manipulation, and was left "
            "untouched. Upgrade this one."
        )
    command.upgrade(config, "head")
    prove_writable(connection)


def prove_writable(connection: Connection) -> None:
    """Changes nothing in the end, but fails if the database is read-only or its disk is full."""
    # Two statements, as SQLite skips a write that leaves a page as it was.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num || '?'")
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = rtrim(version_num, '?')")

"""Triggers that refuse to change or delete the truth.

SQLite drops a table's triggers when a migration remakes the table, so such a migration must add them again.
"""

from typing import Any

from django.db import migrations

TABLES = ("events_entry", "events_header", "events_seed", "events_pack")

POSTGRES_FUNCTION = """
CREATE FUNCTION events_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'the log is append-only' USING ERRCODE = 'integrity_constraint_violation';
END $$
"""
POSTGRES_TRIGGER = """
CREATE TRIGGER {table}_no_change BEFORE UPDATE OR DELETE ON {table}
FOR EACH ROW EXECUTE FUNCTION events_refuse_change();
CREATE TRIGGER {table}_no_truncate BEFORE TRUNCATE ON {table}
FOR EACH STATEMENT EXECUTE FUNCTION events_refuse_change()
"""
SQLITE_TRIGGER = """
CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table}
BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END
"""


def add_triggers(apps: Any, editor: Any) -> None:
    if editor.connection.vendor == "postgresql":
        statements = [POSTGRES_FUNCTION, *(POSTGRES_TRIGGER.format(table=table) for table in TABLES)]
    else:
        changes = ("update", "delete")
        statements = [
            SQLITE_TRIGGER.format(table=table, change=change) for table in TABLES for change in changes
        ]
    for statement in statements:
        editor.execute(statement, None)


class Migration(migrations.Migration):
    dependencies = [("events", "0001_tables")]
    operations = [migrations.RunPython(add_triggers)]

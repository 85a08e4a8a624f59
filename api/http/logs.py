"""The process log: one JSON object a line."""

import logging
from contextvars import ContextVar

import msgspec

from events.log.times import stamp

REQUEST_ID: ContextVar[str | None] = ContextVar("request_id", default=None)


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": stamp(int(record.created * 1000)),
            "level": record.levelname,
            "logger": record.name,
            "process": record.processName,
            "message": record.getMessage().encode(errors="replace").decode(),
            **getattr(record, "details", {}),
        }
        if request_id := REQUEST_ID.get():
            line["request_id"] = request_id
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info).encode(errors="replace").decode()
        return msgspec.json.encode(line).decode()

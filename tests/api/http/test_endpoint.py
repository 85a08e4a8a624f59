"""What every endpoint does."""

import gc

from api.live.threaded import hold_in_thread
from api.objects.match import CommandAnswer
from api.views.commands import Commands
from tests.harness.client import ME


def test_an_answer_is_freed_without_the_collector(rf, ada):
    match = ada.create(ME, ME)
    move = {field: match["legal"][0][field] for field in ("seat", "command")}
    request = rf.post("/", move, "application/json", headers={"Authorization": f"Bearer {ada.token}"})
    handle = hold_in_thread(lambda request: Commands.as_view()(request, match_id=match["id"]).render())
    gc.collect()
    gc.disable()
    try:
        assert handle(request).status_code == 200
        assert not [found for found in gc.get_objects() if type(found) in (Commands, CommandAnswer)]
    finally:
        gc.enable()
